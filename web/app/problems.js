import chess from "../problems/chess/index.js";
import ice from "../problems/ice/index.js";

/** @import { ProblemView } from "../base/view.js" */

/** @type {[ProblemView, ...ProblemView[]]} */
export const PROBLEMS = [ice, chess];
