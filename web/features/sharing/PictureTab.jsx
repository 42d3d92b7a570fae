import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say } from "../../base/language.js";
import { Pending } from "../../base/Pending.jsx";
import { download } from "../../base/transfer.js";
import { useAwaited } from "../../engine/use-awaited.js";
import { CopyButton } from "./CopyButton.jsx";
import { Preview } from "./Preview.jsx";
import { createSlide, layOutCaption, paintSlide } from "./slide.js";

/** @import { Pictures } from "../../workspace/parts.js" */

/** @param {{ workspace: Pictures }} props */
export function PictureTab({ workspace }) {
  const { frame } = /** @type {import("../../base/view.js").Moment} */ (
    workspace.evaluation.moment.value
  );
  const upcoming = workspace.playback.upcoming.value;
  const words = /** @type {import("../../workspace/captions.js").CaptionText} */ (
    workspace.caption()
  );
  const { value: png, failure } = useAwaited(async () => {
    const program = upcoming ? null : await workspace.programWorlds.at(frame.position);
    const caption = layOutCaption(words);
    const context = createSlide([caption], 2);
    paintSlide(context, workspace, { frame, upcoming, program, caption, progress: 1 });
    return /** @type {Promise<Blob>} */ (
      new Promise((resolve) => context.canvas.toBlob((blob) => blob && resolve(blob)))
    );
  }, [frame, upcoming, words.title]);
  if (!png) return <Pending failure={failure} />;

  const copy = async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
      return true;
    } catch {
      return false;
    }
  };
  const name = `${workspace.problem.value.id}-${frame.position.step}.png`;
  return (
    <>
      <Preview image={png} description={words.title} />
      <div class="row">
        <CopyButton
          copy={copy}
          refused={say(
            "Right-click or long-press the picture to copy it.",
            "请右键或长按图片来复制。",
          )}
        >
          {say("Copy the picture", "复制图片")}
        </CopyButton>
        <Button icon={icons.download} onClick={() => download(name, png)}>
          {say("Save as PNG", "保存为 PNG")}
        </Button>
      </div>
    </>
  );
}
