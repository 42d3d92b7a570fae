import { Prose } from "../../base/controls.jsx";
import { say } from "../../base/language.js";
import "./present.css";

/** @param {{ caption: import("../../workspace/captions.js").CaptionText | null }} props */
export function Caption({ caption }) {
  return (
    <section
      class="panel caption"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label={say("Caption", "字幕")}
      data-testid="caption"
    >
      {caption && (
        <>
          <div class="caption-words">
            <h2>{caption.title}</h2>
            {caption.note && <p class="caption-note">{caption.note}</p>}
            <p class={caption.note ? "caption-aside" : undefined}>
              <Prose>{caption.explanation}</Prose>
            </p>
          </div>
          {(caption.command || caption.printed) && (
            <div class="exchange">
              <code class="command">{caption.command}</code>
              <code class="printed">{caption.printed}</code>
            </div>
          )}
        </>
      )}
    </section>
  );
}
