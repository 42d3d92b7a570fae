// The passing interaction: the tool in hand and where it points. None of it is in the document.

import { batch, computed, signal } from "@preact/signals";
import { keepAsking } from "../../../stage/asking.js";

/** @import { Candidate, Cell, Flood, Ghost, IceHost } from "../types.js" */

/** @typedef {"look" | "barrage" | "put" | "remove" | "footprint"} Tool */
/** @typedef {{ start: Cell, end: Cell, byKeyboard?: boolean, used?: boolean }} Reach A click, or a drag so far. */

/** Set in Details, and shown on the stage. */
export const spotlight = signal(/** @type {Candidate | null} */ (null));
export const flood = signal(/** @type {Flood | null} */ (null));

/** @param {Reach} reach */
export const isClick = ({ start, end }) => String(start) === String(end);

export class Hand {
  tool = signal(/** @type {Tool} */ ("look"));
  reach = signal(/** @type {Reach | null} */ (null));
  ghost = signal(/** @type {Ghost | null} */ (null));
  /** How many blocks one "get blocks" brings. */
  batchSize = signal(20);
  #host;
  /** @type {Reach | null} */
  #clicked = null;

  /** @param {IceHost} host */
  constructor(host) {
    this.#host = host;
  }

  /** Keeps the ghost up to date. Returns the way to stop. */
  watch() {
    // Another document, another field or a presentation starts with empty hands.
    const setting = computed(() => {
      const moment = this.#host.moment.value;
      const site = moment?.frame.picture.site;
      return [moment?.opening, site?.size, site?.heightLimit, this.#host.viewOnly.value].join();
    });
    const stopDropping = setting.subscribe(() => this.drop());
    const stopEnding = this.#host.moment.subscribe(() => this.#endClick());
    // The pointer has not moved, but the cell that was under it has.
    const outlook = computed(() => {
      const { turn, top, layers } = this.#host.view.value;
      return [turn, top, layers].join();
    });
    const stopUnpointing = outlook.subscribe(() => {
      if (!this.reach.peek()?.byKeyboard) this.reach.value = null;
    });
    const sameTool = (/** @type {unknown[]} */ asked, /** @type {unknown[]} */ latest) =>
      asked[1] === latest[1];
    const stopAsking = keepAsking(this.#host, this.ghost, () => this.#question(), sameTool);
    return () => {
      stopDropping();
      stopEnding();
      stopUnpointing();
      stopAsking();
    };
  }

  /** @param {Tool} tool */
  take(tool) {
    const frame = this.#host.moment.peek()?.frame;
    // Gestures act before the roof, so that is the picture to aim at.
    if (tool !== "look" && frame?.picture.roof) {
      this.#host.seek({ ...frame.position, step: frame.position.step - 1, substep: 0 });
    }
    const reach = this.reach.peek();
    batch(() => {
      this.tool.value = tool;
      this.ghost.value = null;
      this.reach.value = reach?.byKeyboard ? { ...reach, start: reach.end, used: false } : null;
    });
  }

  drop() {
    batch(() => {
      this.tool.value = "look";
      this.reach.value = null;
    });
  }

  /** @param {Reach | null} reach */
  point(reach) {
    if (JSON.stringify(reach) !== JSON.stringify(this.reach.peek())) this.reach.value = reach;
  }

  /** Writes what the tool would do at its present reach. */
  async use() {
    const [tool, reach] = [this.tool.peek(), this.reach.peek()];
    if (!reach || tool === "look" || (tool === "footprint" && isClick(reach))) return;
    // The result must not be hidden under the ghost of doing the same again.
    const again = tool === "barrage" ? reach : { ...reach, start: reach.end };
    if (reach.byKeyboard) this.reach.value = { ...again, used: true };
    // A click's ghost stays until the result replaces it, which also spares drawing in between.
    else this.#clicked = reach;
    const done = await this.#host.act("build", tool, reach.start, reach.end);
    if (!done) this.#endClick();
    if (done && tool === "footprint" && this.tool.peek() === "footprint") this.take("put");
  }

  gather = () => this.#host.act("build", "gather", [0, 0, 0], [0, 0, 0]);
  getBlocks = () => this.#host.act("supply", this.batchSize.peek());
  putRoofOn = () => this.#conclude("roof");
  finish = () => this.#conclude("finish");

  /** @returns {import("../../../stage/asking.js").Question | null} */
  #question() {
    const [tool, reach] = [this.tool.value, this.reach.value];
    if (!reach || reach.used || tool === "look" || this.#host.guessing.value) return null;
    return ["preview", tool, reach.start, reach.end];
  }

  #endClick() {
    if (this.reach.peek() === this.#clicked) this.reach.value = null;
    this.#clicked = null;
  }

  /** @param {"roof" | "finish"} query */
  async #conclude(query) {
    if (await this.#host.act(query)) this.drop();
  }
}
