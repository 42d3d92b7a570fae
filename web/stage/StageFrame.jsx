import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MenuTray, OpenMenu } from "./StageMenu.jsx";
import { openStage } from "./stage.js";
import "./stage.css";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} Controls
 * @property {ComponentChildren} tools
 * @property {ComponentChildren} tally The one number to watch.
 * @property {ComponentChildren} prompt What is pointed at, or what to do next.
 * @property {ComponentChildren} camera
 */

/**
 * A problem's canvas between two bars. Nothing lies over the canvas, and the bars keep their
 * height whatever they say, so the scene never moves under a gesture.
 * @template Host, Navigation
 * @param {{ host: Host & import("./stage.js").Stage["host"], label: string,
 *   tip: string | undefined, cursor?: string,
 *   mount: (stage: import("./stage.js").Stage, host: Host) => Navigation,
 *   children: (navigation: Navigation, focus: () => void) => Controls }} props
 */
export function StageFrame({ host, label, tip, cursor, mount, children }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [navigation, setNavigation] = useState(/** @type {Navigation | null} */ (null));
  const menu = useSignal(/** @type {import("./StageMenu.jsx").Menu | null} */ (null));
  useLayoutEffect(() => {
    const stage = openStage(/** @type {HTMLCanvasElement} */ (canvas.current), host);
    setNavigation(mount(stage, host));
    return stage.close;
  }, [host, mount]);
  const controls = navigation && children(navigation, () => canvas.current?.focus());
  const viewOnly = host.viewOnly.value;
  const tally = <div class="stage-tally">{controls?.tally}</div>;

  return (
    <OpenMenu.Provider value={menu}>
      <div class="stage-frame">
        {!viewOnly && (
          <div class="stage-head">
            {controls?.tools}
            {tally}
          </div>
        )}
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass its keys on */}
        <canvas
          ref={canvas}
          class="stage-canvas"
          data-testid="stage"
          data-cursor={cursor}
          tabIndex={0}
          role="application"
          aria-label={label}
        />
        <div class="stage-foot">
          {viewOnly && tally}
          <div class="stage-prompt">{controls?.prompt}</div>
          {tip && !viewOnly && <p class="stage-prompt welcome">{tip}</p>}
          <div class="stage-camera">{controls?.camera}</div>
        </div>
        <MenuTray menu={menu} />
      </div>
    </OpenMenu.Provider>
  );
}
