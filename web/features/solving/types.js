// The records of py/frostboard/bridge/checking.py and habits.py, as they arrive.

/** @import { Position, Span, Text } from "../../base/types.js" */

/** @typedef {"right" | "other-reading" | "wrong"} VerdictKind */

/**
 * @typedef {object} Difference
 * @property {number} line Of the user's output, from 1.
 * @property {string | null} expected Null if their line is extra.
 * @property {string | null} found Null if their line is missing.
 * @property {Span} expectedMark
 * @property {Span} foundMark
 */

/**
 * @typedef {object} Judgement
 * @property {VerdictKind} verdict
 * @property {Text} headline
 * @property {Text} explanation
 * @property {Difference | null} difference
 * @property {{ title: Text, body: Text } | null} rule
 * @property {Text[]} notes
 * @property {Position | null} position
 * @property {{ text: string, position: Position } | null} replay An input that plays their plan.
 * @property {Text | null} likelyMistake
 * @property {Text | null} subtask
 */

/**
 * @typedef {object} Finding
 * @property {number} id
 * @property {"wrong" | "other-reading" | "crash" | "timeout" | "output-limit" | "stack-overflow"} kind
 * @property {Text} title
 * @property {string} input
 * @property {Position} position
 * @property {Judgement} judgement
 * @property {string} output
 * @property {string} message The run's own, if it did not finish.
 * @property {Text} size
 * @property {Text} originalSize
 * @property {boolean} shrinking
 * @property {boolean} freak The judge may well have no such input.
 * @property {boolean} tiny So small that a stack overflow means endless recursion.
 */

/** @typedef {{ verdict: VerdictKind, summary: Text, reached: Text[], unreached: Text[] }} Report */

/**
 * @typedef {object} Search
 * @property {string[]} inputs To run next.
 * @property {number} timeLimit In seconds.
 * @property {number} outputCap In bytes.
 * @property {Text} activity
 * @property {number} share
 * @property {number} tried
 * @property {Finding[]} findings
 * @property {Report | null} report Set at the end.
 */

/** @typedef {{ kind: "error" | "problem" | "judge" | "browser", line: number | null, message: Text }} Remark */
/** @typedef {"python" | "cpp"} SourceLanguage */

export {};
