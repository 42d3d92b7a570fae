// What a verdict's parts are called, in the panel and in a shared note alike.

import { text } from "../../base/language.js";

export const LIKELY_MISTAKE = text("Likely mistake", "可能的错误");
export const NO_SUCH_LINE = text("no such line", "没有这一行");

/**
 * On an open input, our line is only one reading.
 * @param {import("../../base/generated/bridge.js").Judgement} judgement
 */
export const labelOfOurLine = ({ verdict }) =>
  verdict === "other-reading" ? text("Our reading", "我们的理解") : text("Expected", "期望输出");
