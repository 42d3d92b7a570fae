// What the page adds to the types in generated/, which `build.py lint` writes from Python's.

/** @typedef {import("./generated/bridge.js").Text} Text */
/** @typedef {import("./generated/bridge.js").Position} Position */
/** @typedef {import("./generated/bridge.js").Change} Change */
/** @typedef {import("./generated/bridge.js").Edit} Edit */
/** @typedef {import("./generated/bridge.js").Notice} Notice */
/** @typedef {import("./generated/bridge.js").Note} Note */
/** @typedef {import("./generated/bridge.js").Track} Track */
/** @typedef {import("./generated/bridge.js").Summary} Summary */
/** @typedef {import("./generated/bridge.js").State} State */
/** @typedef {import("./generated/bridge.js").Chapter} Chapter */
/** @typedef {import("./generated/bridge.js").Lesson} Lesson */
/** @typedef {import("./generated/bridge.js").Question} Question */
/** @template [Picture=unknown] @typedef {import("./generated/bridge.js").Frame<Picture>} Frame */
/** @typedef {[start: number, end: number]} Span */
/** @typedef {{ width: number, height: number }} Size In CSS pixels. */

/**
 * The camera and display options that a link or a draft carries. It holds only what differs from
 * the default, and it comes from outside, so a view checks each value that it reads.
 * @typedef {State["view"]} ViewState
 */

/** @template Call @typedef {Call extends (...args: infer List) => unknown ? List : never} Arguments */
/** @template Call @typedef {Call extends (...args: never) => infer Value ? Value : never} Result */
/**
 * The names in a table of queries that give this kind of answer.
 * @template Queries, Answer
 * @typedef {{ [Name in keyof Queries]: Result<Queries[Name]> extends Answer ? Name : never
 *   }[keyof Queries] & string} Giving
 */
/**
 * @template Queries
 * @typedef {<Name extends keyof Queries & string>(query: Name, ...args: Arguments<Queries[Name]>)
 *   => Promise<Result<Queries[Name]> | null>} Ask
 */
/**
 * @template Queries
 * @typedef {<Name extends Giving<Queries, Edit>>(query: Name, ...args: Arguments<Queries[Name]>)
 *   => Promise<boolean>} Act
 */
/**
 * @template Queries
 * @typedef {<Name extends Giving<Queries, string>>(blank: string, query: Name,
 *   ...args: Arguments<Queries[Name]>) => Promise<void>} Generate
 */

/** @type {import("./generated/bridge.js").ToneMembers} */
export const Tone = { PLAIN: 0, GOOD: 1, NOTABLE: 2, REFUSED: 3 };
export const INPUT_TRACK = "input";
/** @type {Position} */
export const START = Object.freeze({ track: INPUT_TRACK, step: 0, substep: 0 });
