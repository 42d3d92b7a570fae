// What the user has unfolded of a run's variables, and their moves through its lines.

import { signal } from "@preact/signals";
import { oncePerObject } from "../../../base/caches.js";
import { text } from "../../../base/language.js";

/** @import { Address, Look, Place, Stride } from "../../../base/generated/bridge.js" */
/** @import { Text } from "../../../base/types.js" */
/** @import { TraceSession } from "../trace/session.js" */

/**
 * @typedef {object} Seen
 * @property {Look | null} look Null where the record has nothing.
 * @property {Place | null} place Null for the end of the step.
 * @property {number} step
 * @property {[first: number, stop: number]} extent The step's moments.
 */

const AT_START = text("This is where the record begins.", "这里已经是记录的开头了。");
const AT_END = text("This is where the record ends.", "这里已经是记录的结尾了。");
const OUTERMOST = text("The record never leaves this call.", "记录中没有从这个函数返回。");
const NEVER_RAN = text("The cursor's line never ran.", "光标所在的行没有执行过。");

/** @param {Address} address */
export const nameOf = ({ name, parts }) => name + parts.join("");

export class Inspection {
  /** By key, each with the axis that a grid's layers follow, if the user chose one. */
  opened = signal(/** @type {Record<string, number | null>} */ ({}));
  /** The latest answer. It stays until the next has come. */
  shown = signal(/** @type {Seen | null} */ (null));
  /** Why the last move led nowhere. */
  notice = signal(/** @type {Text | null} */ (null));
  /** Whether the variables are in view. The stage then follows the chosen line too. */
  isInView = signal(false);
  isMoving = false;

  #session;
  #moves = Promise.resolve();
  #wanted = -1;

  /** @param {TraceSession} session */
  constructor(session) {
    this.#session = session;
  }

  /** The step whose variables to show. A record that is not lined up is all in step 0. */
  get step() {
    const { place, step, report } = this.#session;
    if (!report.value?.isLinedUp) return 0;
    return place.value?.step ?? step.value;
  }

  /** @param {string} key */
  toggle(key) {
    const { [key]: axis, ...others } = this.opened.peek();
    this.opened.value = axis === undefined ? { ...others, [key]: null } : others;
  }

  /**
   * From the end of a step, the next line is its first and the one before is its last.
   * @param {Stride} stride
   * @param {boolean} forwards
   */
  move(stride, forwards) {
    const notice = stride === "out" ? OUTERMOST : forwards ? AT_END : AT_START;
    this.#go(notice, async (session) => {
      const moment = session.moment.peek();
      return moment === null
        ? session.call("edge", this.step ?? 0, forwards)
        : session.call("move", moment, stride, forwards);
    });
  }

  toCursor() {
    const { run, solution } = this.#session;
    const [source, { state }] = [run.peek()?.source ?? "", solution.code.view];
    const now = state.doc.lineAt(state.selection.main.head).number;
    const lines = source.split("\n").map((_, index) => index + 1);
    const line = lines.find(
      (each) => solution.code.lineNow(each, source) === now && solution.code.isIntact(each, source),
    );
    this.#go(NEVER_RAN, async (session) =>
      session.call("next_visit", line ?? 0, session.moment.peek() ?? (await this.#extent())[0] - 1),
    );
  }

  /** Of several asked for while Python is busy, only the last is visited. @param {number} moment */
  toMoment(moment) {
    this.#wanted = moment;
    this.#go(null, async (session) =>
      moment === this.#wanted ? session.call("place", moment) : null,
    );
  }

  /** On that line already, it goes to the write before. @param {Address} address */
  toLastWrite(address) {
    const name = nameOf(address);
    const notice = text(`No earlier line wrote \`${name}\`.`, `之前没有哪一行写入过 \`${name}\`。`);
    const here = this.shown.peek()?.place?.moment ?? null;
    this.#go(notice, (session) => session.call("last_write", address, here));
  }

  async #extent() {
    return (await this.#session.call("extent", this.step ?? 0)) ?? [0, 0];
  }

  /**
   * In turn, so that each move starts where the one before ended.
   * @param {Text | null} notice For when it leads nowhere.
   * @param {(session: TraceSession) => Promise<Place | null>} find
   */
  #go(notice, find) {
    const session = this.#session;
    const run = session.run.peek();
    this.isMoving = true;
    // A move in an earlier run would bring its input back, in place of the one just opened.
    const isCurrent = () => run === session.run.peek() && session.isOnStage.peek();
    const move = async () => {
      const found = isCurrent() ? await find(session) : null;
      const place = isCurrent() ? found : null;
      this.notice.value = place || !isCurrent() ? null : notice;
      // Within a step the stage stays as it is: on the plan, or at a stop inside the command.
      const staying = place?.step === session.step.peek() ? session.position.peek() : null;
      if (place) session.goTo(place, staying ?? undefined);
      this.isMoving = false;
    };
    this.#moves = this.#moves.then(move, move);
  }
}

export const inspectionOf = oncePerObject(
  (/** @type {TraceSession} */ session) => new Inspection(session),
);
