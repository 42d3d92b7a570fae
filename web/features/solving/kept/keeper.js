// Between one search and the tests of its solution: it starts from them, and adds to them.

import { signal } from "@preact/signals";
import { uniqueName } from "../../../workspace/content.js";

/** @import { Finding } from "../../../base/generated/bridge.js" */
/** @import { Build, Failing, KeptTests } from "./kept-tests.js" */

export class Keeper {
  /** The test that each finding has become, by the finding's id. */
  testIds = signal(/** @type {Record<number, string>} */ ({}));
  /** The tests that failed before the search began. */
  #failing = signal(/** @type {Failing[]} */ ([]));
  /** @type {Map<number, string>} What was last handed over of each finding. */
  #handed = new Map();
  #name = uniqueName();
  #tests;
  #source;
  #document;

  /**
   * @param {KeptTests} tests
   * @param {string} source
   */
  constructor(tests, source) {
    this.#tests = tests;
    this.#source = source;
    this.#document = tests.document.peek();
  }

  /** False while other code is in the editor. */
  get isAtHome() {
    return this.#tests.document.value === this.#document;
  }

  /** Then only the search can tell whether a further failure is a further fault. */
  get hasFailing() {
    return this.#failing.value.length > 0;
  }

  /** @param {Build} build */
  async runTests(build) {
    const failing = this.isAtHome ? await this.#tests.run(build) : [];
    const kept = failing.filter(({ isKept }) => isKept);
    this.testIds.value = Object.fromEntries(kept.map(({ id }, at) => [at + 1, id]));
    this.#failing.value = failing;
  }

  /** @param {boolean} areKept */
  runs(areKept) {
    return this.#failing.peek().flatMap(({ run, isKept }) => (isKept === areKept ? run : []));
  }

  /** @param {number} findingId */
  idOf(findingId) {
    return this.testIds.value[findingId] ?? `${this.#name}-${findingId}`;
  }

  /** @param {Finding[]} findings Another reading is no fault, so it is not kept. */
  hand(findings) {
    for (const finding of findings) {
      const { id, kind, shrinking, size, title, hint, line, signature } = finding;
      const state = JSON.stringify([size, title, hint, line, signature]);
      const isRemoved =
        id in this.testIds.peek() && !this.#tests.list.peek().some((it) => it.id === this.idOf(id));
      const isDue = !shrinking && kind !== "other-reading" && state !== this.#handed.get(id);
      if (!isDue || isRemoved || !this.isAtHome) continue;
      this.#handed.set(id, state);
      const testId = this.#tests.keep(this.idOf(id), finding, this.#source);
      if (testId) this.testIds.value = { ...this.testIds.peek(), [id]: testId };
    }
  }
}
