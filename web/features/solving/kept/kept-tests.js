// The tests of the solution in an editor: its findings so far, and the inputs pinned to it.

import { batch, computed, signal } from "@preact/signals";
import { text } from "../../../base/language.js";
import { Refusal } from "../../../engine/client.js";
import { uniqueName } from "../../../workspace/content.js";
import { packTests, unpackTests } from "../../../workspace/saved-tests.js";
import { allowance, runAllowed } from "../scoring.js";
import { found, including, retested } from "./standings.js";

/** @import { Finding, TestRun } from "../../../base/generated/bridge.js" */
/** @import { Engine } from "../../../engine/client.js" */
/** @import { Program } from "../../../sandbox/types.js" */
/** @import { DocumentEditor } from "../../../workspace/document-editor.js" */
/** @import { Test } from "../../../workspace/saved-tests.js" */

/** @typedef {{ engine: Engine, program: Program, source: string, signal: AbortSignal }} Build */
/** @typedef {{ id: string, run: TestRun, isKept: boolean }} Failing Kept if the search takes it as it is. */

/** Each is a long wait, twice over. The tests after that many are left for the next run. */
const MOST_TIME_OUTS = 2;

export class KeptTests {
  /** In full, what each test showed when it was last run. This is not saved. */
  seen = signal(
    /** @type {Map<string, { source: string, finding: Finding | null }>} */ (new Map()),
  );
  /** The card that the user opened. */
  chosenId = signal(/** @type {string | null} */ (null));
  /** How many rounds of them are being run. */
  running = signal(0);
  #editor;
  #problem;
  #saved = computed(() => this.#editor.content.value.tests);
  list = computed(() => unpackTests(this.#saved.value));
  /** Another is open once other code has been pasted. It has tests of its own. */
  document = computed(() => {
    this.#editor.content.value;
    return this.#editor.document;
  });

  /**
   * @param {string} problem
   * @param {DocumentEditor} editor
   */
  constructor(problem, editor) {
    this.#problem = problem;
    this.#editor = editor;
  }

  /**
   * @param {string} input
   * @returns {boolean} Whether there was room.
   */
  pin(input) {
    const untried = /** @type {const} */ ({ standing: "untried", source: "", fault: null });
    return this.#put({ ...untried, id: uniqueName(), input, size: text("", ""), isPinned: true });
  }

  /** @param {string} id */
  remove(id) {
    this.#save(this.list.peek().filter((test) => test.id !== id));
  }

  /** @param {KeptTests} other Of the code that this is a copy of. */
  copyFrom(other) {
    const own = this.list.peek();
    for (const test of other.list.peek()) {
      if (!own.some(({ input }) => input === test.input)) this.#put(test);
    }
  }

  /**
   * Keeps what a search has found.
   * @param {string} id
   * @param {Finding} finding
   * @param {string} source
   * @returns {string | null} The test that it is now. Null if there is no room.
   */
  keep(id, finding, source) {
    const tests = this.list.peek();
    const test =
      tests.find((each) => each.id === id) ??
      tests.find(
        ({ input, fault }) =>
          input === finding.input && fault?.signature.symptom === finding.signature.symptom,
      );
    // The search may be of code that has been edited and run since.
    if (test && test.source !== source && test.source === this.#editor.text()) return test.id;
    const kept = found(test, test?.id ?? id, finding, source);
    return this.#put(kept, finding) ? kept.id : null;
  }

  /** @param {Build} build Runs on it the tests that it has not met yet. */
  async catchUp(build) {
    const seen = this.seen.peek();
    await this.run(build, ({ id }) => seen.get(id)?.source !== build.source);
  }

  /**
   * @param {Build} build
   * @param {(test: Test) => boolean} isDue
   * @returns {Promise<Failing[]>}
   */
  async run(build, isDue = () => true) {
    const due = this.list.peek().filter(isDue);
    due.sort((one, other) => one.input.length - other.input.length);
    /** @type {Failing[]} */
    const failing = [];
    this.running.value++;
    try {
      for (const test of due) {
        const hangs = failing.filter(({ run }) => run.result.status === "timeout");
        if (hangs.length === MOST_TIME_OUTS) break;
        failing.push(...(await this.#runOne(build, test)));
      }
    } finally {
      this.running.value--;
    }
    return failing;
  }

  /**
   * @param {Build} build
   * @param {Test} test
   * @returns {Promise<Failing[]>} Empty unless it fails.
   */
  async #runOne({ engine, program, source, signal }, { id, input, fault }) {
    signal.throwIfAborted();
    const request = await engine.call("checking.request", this.#problem, input).catch((error) => {
      // Only a backup can bring an input that is no input. It stays untried.
      if (!(error instanceof Refusal)) throw error;
    });
    if (!request) return [];
    const attempt = () => runAllowed(program, request.inputs[0], request, allowance.peek());
    let result = await attempt();
    // A machine can stall.
    if (result.status === "timeout") result = await attempt();
    const run = { input, result, signature: fault?.signature ?? null };
    const listed = this.list.peek().flatMap((each) => each.fault?.signature.symptom ?? []);
    const outcome = await engine.call("checking.retest", this.#problem, run, listed);
    signal.throwIfAborted();
    const test = this.list.peek().find((each) => each.id === id);
    if (!test) return [];
    const { finding, isSame } = outcome;
    this.#put(retested(test, outcome, source), finding && { ...finding, input });
    // The search would shrink a pinned input away.
    return finding ? [{ id, run, isKept: isSame && !test.isPinned }] : [];
  }

  /**
   * @param {Test} test
   * @param {Finding | null} [finding] If it has just been run.
   */
  #put(test, finding) {
    const tests = including(this.list.peek(), test);
    if (!tests) return false;
    batch(() => {
      this.#save(tests);
      if (finding === undefined) return;
      this.seen.value = new Map(this.seen.peek()).set(test.id, { source: test.source, finding });
    });
    return true;
  }

  /** @param {Test[]} tests */
  #save(tests) {
    const saved = packTests(tests);
    // Another tab that has this solution open would go on as a copy.
    if (JSON.stringify(saved) !== JSON.stringify(this.#saved.peek())) this.#editor.setTests(saved);
  }
}
