import { useLayoutEffect, useRef } from "preact/hooks";
import { Plain, Prose } from "../../base/controls.jsx";
import { say } from "../../base/language.js";
import { Marking, Question, Tally } from "./Quiz.jsx";
import "./present.css";

/** @import { Teaching } from "../../workspace/parts.js" */

const SMALLEST_PIXELS = 13;
const SHRINKAGE = 0.92;

/** @param {{ workspace: Teaching }} props */
export function Caption({ workspace }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (panel.current);
    const fit = () => shrinkToFit(box);
    const resizes = new ResizeObserver(fit);
    const rewrites = new MutationObserver(fit);
    resizes.observe(box);
    rewrites.observe(box, { subtree: true, childList: true, characterData: true });
    return () => {
      resizes.disconnect();
      rewrites.disconnect();
    };
  }, []);
  return (
    <section
      ref={panel}
      class="panel caption"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      aria-label={say("Caption", "字幕")}
      data-testid="caption"
      data-outdated={workspace.outdated.value || undefined}
    >
      <Words workspace={workspace} />
    </section>
  );
}

/** @param {{ workspace: Teaching }} props */
function Words({ workspace }) {
  const caption = workspace.caption();
  if (workspace.quiz.showsTally.value) return <Tally workspace={workspace} Heading="h2" />;
  if (!caption) return null;
  const note = caption.note && (
    <p class="caption-note">
      <Plain>{caption.note}</Plain>
    </p>
  );
  if (workspace.playback.upcoming.value) {
    return (
      <>
        <Question workspace={workspace} Heading="h2" />
        {note && <div class="caption-words caption-lead">{note}</div>}
      </>
    );
  }
  return (
    <>
      <Marking workspace={workspace} />
      {(caption.command || caption.printed) && (
        <div class="exchange">
          <code class="command">{caption.command}</code>
          <code class="printed">{caption.printed}</code>
        </div>
      )}
      <div class="caption-words">
        <h2>{caption.title}</h2>
        {note}
        <p class={note ? "caption-aside" : undefined}>
          <Prose>{caption.explanation}</Prose>
        </p>
      </div>
    </>
  );
}

/**
 * A clicker cannot scroll, so long words get smaller type first.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  box.scrollTop = 0;
  box.style.removeProperty("--fit");
  const least = SMALLEST_PIXELS / Number.parseFloat(getComputedStyle(box).fontSize);
  for (let fit = 1; fit > least && box.scrollHeight > box.clientHeight; ) {
    fit = Math.max(least, fit * SHRINKAGE);
    box.style.setProperty("--fit", `${fit}`);
  }
}
