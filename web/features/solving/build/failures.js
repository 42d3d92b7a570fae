import { text } from "../../../base/language.js";
import { AssetError } from "../../../engine/assets.js";
import { EngineStopped, Refusal } from "../../../engine/client.js";
import { SandboxEnded } from "../../../sandbox/sandbox.js";

/**
 * Why a solution could not be run, when that is no fault of its own.
 * @param {unknown} error
 */
export function explainFailure(error) {
  if (error instanceof Refusal) return error.text;
  const detail = error instanceof Error ? error.message.slice(-300) : "";
  if (error instanceof AssetError) {
    return text(
      `Running this language needs a download the first time, and it failed (${detail}). Check the connection and try again. With no network, run your program yourself and use Check an output.`,
      `首次运行这种语言需要联网下载，但下载失败了（${detail}）。请检查网络后重试；没有网络时，可以自己运行程序，再用“检查输出”。`,
    );
  }
  if (!(error instanceof SandboxEnded || error instanceof EngineStopped)) console.error(error);
  const reason = detail ? text(` (${detail})`, `（${detail}）`) : text("", "");
  return text(
    `The browser could not run this solution${reason.en}. Close other tabs and try again, or use \`frostboard stress\` on the command line.`,
    `浏览器无法运行这份代码${reason.zh}。请关闭其他标签页后重试，或在命令行使用 \`frostboard stress\`。`,
  );
}
