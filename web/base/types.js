// The records that Python sends.

/** @typedef {{ en: string, zh: string }} Text */
/** @typedef {{ track: string, step: number, substep: number }} Position */
/** @typedef {[start: number, end: number]} Span */
/** @typedef {{ start: number, end: number, insert: string }} Change */
/** @typedef {{ changes: Change[], position: Position }} Edit */
/** @typedef {{ kind: "open" | "bounds", message: Text }} Notice */
/** @typedef {{ start: number, end: number, substep: number, text: Text }} Note See notes.js. */
/** @typedef {{ width: number, height: number }} Size In CSS pixels. */

/**
 * @typedef {object} Track
 * @property {string} id
 * @property {Text} title
 * @property {Uint8Array} tones One for each step from 1.
 * @property {string} output
 * @property {Record<number, number>} innerStops How many stages a step has inside it.
 * @property {Text | null} form
 */

/** @typedef {{ tracks: Track[], notices: Notice[], scene: unknown }} Summary */

/**
 * @template [Picture=unknown]
 * @typedef {object} Frame
 * @property {Position} position
 * @property {string} command
 * @property {Span | null} source Characters of the input.
 * @property {Span} printed Lines of the output, from 0.
 * @property {Text} title
 * @property {Text} explanation
 * @property {number} tone
 * @property {Picture} picture
 * @property {Text | null} substepName
 */

/**
 * The camera and display options that a link or a draft carries. It holds only what differs from
 * the default, and it comes from outside, so a view checks each value that it reads.
 * @typedef {Record<string, number | string | boolean>} ViewState
 */

/**
 * Everything that a link, a draft or a Frostboard file restores.
 * @typedef {object} State
 * @property {string} problem
 * @property {string} text
 * @property {Position} position
 * @property {ViewState} view
 * @property {Note[]} notes
 */

export const Tone = Object.freeze({ PLAIN: 0, GOOD: 1, NOTABLE: 2, REFUSED: 3 });
export const INPUT_TRACK = "input";
/** @type {Position} */
export const START = Object.freeze({ track: INPUT_TRACK, step: 0, substep: 0 });

/**
 * @template [Scene=unknown], [Picture=unknown]
 * @typedef {import("./view.js").Moment<Scene, Picture>} Moment
 */
/**
 * @template [Scene=unknown], [Picture=unknown], [Queries={}]
 * @typedef {import("./view.js").Host<Scene, Picture, Queries>} Host
 */
/**
 * @template [Scene=unknown], [Picture=unknown]
 * @typedef {import("./view.js").Still<Scene, Picture>} Still
 */
/**
 * @template [Scene=any], [Picture=any]
 * @typedef {import("./view.js").ProblemView<Scene, Picture>} ProblemView
 */

/** @template Queries @typedef {(query: string, ...args: unknown[]) => Promise<any>} Ask */
/** @template Queries @typedef {(query: string, ...args: unknown[]) => Promise<boolean>} Act */
/** @template Queries @typedef {(blank: string, query: string, ...args: unknown[]) => Promise<void>} Generate */
