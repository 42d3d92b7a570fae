import { text } from "../base/language.js";
import { toast } from "../base/toasts.js";
import { inTurn, isBusy } from "../stage/gestures.js";

const WAITING = text(
  "What you did on the picture needs Python, which is still loading. This comes right after it.",
  "刚才在画面上的操作要等 Python 加载完，之后会接着执行这一步。",
);

/**
 * Seeking, playing and undoing share the stage's queue, so that they never overtake a gesture.
 * @param {Pick<import("../workspace/workspace.js").Workspace, "engine" | "evaluation">} workspace
 * @param {() => unknown} command
 */
export function afterGestures({ engine, evaluation }, command) {
  if (isBusy(evaluation) && engine.status.peek().phase !== "ready") toast(WAITING);
  return inTurn(evaluation, command);
}
