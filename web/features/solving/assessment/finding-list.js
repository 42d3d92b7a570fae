// A solution's findings and pinned inputs as the user sees them, and which one is in hand.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isOutdated } from "../../../base/outdated.js";
import { versionOf } from "../../../workspace/versions.js";
import { pictureOfFinding } from "./evidence.js";

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Finding } from "../../../base/generated/bridge.js" */
/** @import { Solving } from "../../../workspace/parts.js" */
/** @import { Editor } from "../editor/editor.js" */
/** @import { Assessment } from "./assessment.js" */

/** @param {Finding} finding */
export const isFault = ({ test }) =>
  test.standing === "failing" && test.fault?.kind !== "other-reading";

export class FindingList {
  /** In Python's order. A kept test that has not been run since the page opened has no card. */
  all = computed(() => {
    const kept = this.tests.list.value;
    const [ids, assessment] = [kept.map(({ id }) => id), this.assessment.value];
    // Code for the course lists no faults, since the later groups are not its task yet.
    const assessed = assessment?.goal === "score" ? [] : assessment?.findings.value;
    const listed = (assessed ?? []).filter(({ test, isKept }) => !isKept || ids.includes(test.id));
    const others = kept.filter(({ id }) => !listed.some(({ test }) => test.id === id));
    return [...listed, ...others.map((test) => ({ test, isKept: true, card: null }))];
  });
  /** The input that the program would be run on. */
  inputInView = computed(() => {
    this.#workspace.evaluation.version.value;
    return this.#workspace.subject();
  });
  /** The chosen finding. Once the user opens another input, the test of that input, if any. */
  inHand = computed(() => {
    const [all, input, chosen] = [this.all.value, this.inputInView.value, this.#chosen.value];
    const isHeld = chosen?.inputs.includes(input);
    return (
      (isHeld && all.find(({ test }) => test.id === chosen?.id)) ||
      all.find(({ test }) => test.input === input) ||
      null
    );
  });

  /** With no `id`, the first finding is wanted as soon as there is one. */
  #chosen = signal(/** @type {{ id?: string, inputs: string[], isDue?: boolean } | null} */ (null));
  #version = computed(() => versionOf(this.code.text.value));
  #workspace;
  #onShown;

  /**
   * @param {Solving} workspace
   * @param {{ code: Editor, assessment: ReadonlySignal<Assessment | null>, onShown: () => void }} solution
   */
  constructor(workspace, { code, assessment, onShown }) {
    this.#workspace = workspace;
    this.#onShown = onShown;
    this.code = code;
    this.tests = code.editor.tests;
    this.assessment = assessment;
  }

  /** @param {Finding} finding */
  isOutdated({ test }) {
    return isOutdated({ source: test.version }, { source: this.#version.value });
  }

  /** The next assessment's first finding will be taken in hand, unless the user moves on. */
  awaitFirst() {
    this.#chosen.value = { inputs: [this.inputInView.peek()], isDue: true };
  }

  /** The finding in hand, as a recorded run takes it. */
  toExplain() {
    const finding = this.inHand.peek();
    const [fault, judgement] = [finding?.test.fault, finding?.card?.judgement];
    const namedRule = (judgement?.likelyMistake && judgement.rule?.id) ?? null;
    return fault ? { symptom: fault.signature.symptom, namedRule } : null;
  }

  /** For a run on the input in view, which need not be the input of the finding in hand. */
  turnToInputInView() {
    if (this.inHand.peek()?.test.input !== this.inputInView.peek()) this.#chosen.value = null;
  }

  /**
   * Takes it in hand, and opens its input.
   * @param {Finding} finding
   * @param {boolean} runs Whether the program is then run on it.
   */
  async show(finding, runs = true) {
    const { test, card } = finding;
    const inputs = [this.inputInView.peek(), test.input];
    const chosen = { id: test.id, inputs, isDue: Boolean(card?.isShrinking) };
    this.#chosen.value = chosen;
    await this.#workspace.showInput(pictureOfFinding(finding));
    if (this.#chosen.peek() !== chosen) return;
    batch(() => {
      this.#chosen.value = { ...chosen, inputs: [test.input] };
      if (runs && this.inputInView.peek() === test.input) this.#onShown();
    });
  }

  /** @param {Finding} finding */
  remove({ test }) {
    this.tests.save(this.tests.list.peek().filter(({ id }) => id !== test.id));
  }

  /**
   * Opens the awaited finding on the stage once it has been shrunk.
   * @returns {() => void} Stops that.
   */
  follow() {
    return effect(() => {
      const [chosen, assessment] = [this.#chosen.value, this.assessment.value];
      if (!chosen?.isDue || !assessment?.findings.value) return;
      const finding = this.all.value.find(({ test, card }) =>
        chosen.id ? test.id === chosen.id : card,
      );
      const hasMovedOn =
        !chosen.inputs.includes(this.inputInView.value) ||
        this.code.text.value !== assessment.build.source;
      if (finding?.card && !finding.card.isShrinking && !hasMovedOn) {
        untracked(() => this.show(finding, !assessment.wasStopped));
      }
    });
  }
}
