import { computed, effect, signal, untracked } from "@preact/signals";
import { oncePerObject } from "../base/caches.js";

/** @import { Position } from "../base/types.js" */
/** @import { ProgramWorld } from "../base/view.js" */
/** @import { Evaluation } from "./evaluation.js" */

/**
 * A run of the user's program, as far as the stage needs it.
 * @typedef {object} WorldSource
 * @property {string} text The input that it ran on.
 * @property {import("@preact/signals").ReadonlySignal<{ key: string, world: ProgramWorld } | null>}
 *   midway Stands in for one step's world while the user is stepping through its lines.
 * @property {(position: Position) => string} keyOf The same for positions that have one world.
 * @property {(position: Position) => Promise<ProgramWorld | null>} read Null where it is not known.
 */

/** @type {ProgramWorld} */
const UNKNOWN = { held: [], drift: null };

/** What the user's program holds at each step of the input in view. */
export class ProgramWorlds {
  source = signal(/** @type {WorldSource | null} */ (null));

  /** The source, if it is about the picture on the stage. */
  #fitting = computed(() => {
    const source = this.source.value;
    const { current, version } = this.#evaluation;
    return version.value && current.value && source?.text === this.#text() ? source : null;
  });

  /** For the frame on the stage. */
  shown = computed(() => {
    const [source, moment] = [this.#fitting.value, this.#evaluation.moment.value];
    const known = source && moment && this.#known(source, moment.frame.position);
    return known ?? (this.source.value && UNKNOWN);
  });

  #evaluation;
  #text;
  #reading = signal(false);
  /** For each source, the worlds that have been read, by key. */
  #worlds = oncePerObject(() => /** @type {Map<string, ProgramWorld | null>} */ (new Map()));
  /** Changes with `#worlds`. */
  #reads = signal(0);

  /**
   * @param {Pick<Evaluation, "current" | "version" | "moment" | "position">} evaluation
   * @param {() => string} text
   * @param {(work: Promise<unknown>) => unknown} busyWith
   */
  constructor(evaluation, text, busyWith) {
    this.#evaluation = evaluation;
    this.#text = text;
    // One at a time, so that a scrub leaves no queue behind. The next step is read ahead, or its
    // marks would come a frame after its picture.
    effect(() => {
      const source = this.#fitting.value;
      if (!source || this.#reading.value) return;
      const here = evaluation.position.value;
      const near = [0, 1, -1].map((by) => ({ ...here, step: Math.max(0, here.step + by) }));
      const wanted = near.find((each) => !this.#worlds(source).has(source.keyOf(each)));
      if (!wanted) return;
      this.#reading.value = true;
      const done = () => {
        this.#reading.value = false;
      };
      untracked(() => busyWith(this.at(wanted).finally(done)));
    });
  }

  /** @param {Position} position */
  async at(position) {
    const source = this.#fitting.peek();
    if (!source) return null;
    const [worlds, key] = [this.#worlds(source), source.keyOf(position)];
    if (!worlds.has(key)) {
      worlds.set(key, await source.read(position).catch(() => null));
      this.#reads.value++;
    }
    return this.#known(source, position);
  }

  /**
   * @param {WorldSource} source
   * @param {Position} position
   */
  #known(source, position) {
    void this.#reads.value;
    const [midway, key] = [source.midway.value, source.keyOf(position)];
    return midway?.key === key ? midway.world : (this.#worlds(source).get(key) ?? null);
  }
}
