// What each feature may use of the workspace. Features import these, never Workspace itself.

/** @import { Workspace } from "./workspace.js" */

/**
 * @template {keyof Workspace} Member
 * @template {keyof Workspace[Member]} Keys
 * @typedef {Record<Member, Pick<Workspace[Member], Keys>>} Inside
 */

/** @typedef {Pick<Workspace, "problem"> & Inside<"engine", "call">} ProblemCalls */
/** @typedef {ProblemCalls & Pick<Workspace, "openExample" | "openGenerated">} Examples */
/**
 * @typedef {ProblemCalls & Pick<Workspace, "request" | "solutionEditors" | "solving">} Reading
 */
/**
 * @typedef {Pick<Workspace, "findProblem" | "library" | "openSolution" | "saved" | "openSaved"
 *   | "openWelcome" | "switchProblem" | "deleteSaved" | "deleteAllSaved"> & Inside<"chapters", "id" | "setTitle">
 *   & Inside<"engine", "call">} RecentWork
 */
/**
 * @typedef {Pick<Workspace, "described" | "opening"> & Inside<"input", "notes" | "setNotes">
 *   & Inside<"evaluation", "current" | "moment"> & Inside<"playback", "upcoming" | "pause" | "notePlaces">} Notes
 */
/**
 * @typedef {Pick<Workspace, "problem" | "view" | "caption"> & Inside<"input", "notes">
 *   & Inside<"evaluation", "current" | "moment" | "position" | "summary" | "ask">
 *   & Inside<"playback", "track" | "upcoming"> & Inside<"programWorlds", "at">} Pictures
 */
/**
 * @typedef {ProblemCalls & Pick<Workspace, "described" | "view" | "busyWith">
 *   & Inside<"chapters", "snapshot"> & Inside<"input", "here">} Embedding
 */
/** @typedef {Pictures & Pick<Workspace, "shareMoment"> & Inside<"chapters", "isLesson">
 *   & Inside<"quiz", "questions">} Sharing */
/**
 * @typedef {Pick<Workspace, "caption" | "chapters" | "findProblem" | "quiz" | "tour"
 *   | "outdated"> & Inside<"input", "content" | "undo" | "redo" | "homework" | "open">
 *   & Inside<"playback", "asking" | "guessing" | "question" | "upcoming">} Teaching
 */
/** @typedef {Pick<Workspace, "text" | "showInput" | "addNote">} Evidence */
/**
 * @typedef {Evidence & ProblemCalls & Pick<Workspace, "opening" | "busyWith" | "subject"
 *   | "solutionEditors" | "solving" | "library">
 *   & Inside<"evaluation", "moment" | "fault" | "version" | "current" | "position">
 *   & Inside<"programWorlds", "source" | "shown">} Solving
 */

export {};
