import chess from "./chess/index.js";
import ice from "./ice/index.js";

/** @import { ProblemView } from "./workspace/types.js" */

/** @type {[ProblemView, ...ProblemView[]]} */
export const PROBLEMS = [ice, chess];

/** @param {unknown} id */
export const findProblem = (id) => PROBLEMS.find((problem) => problem.id === id);
