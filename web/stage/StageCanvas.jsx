import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openStage } from "./stage.js";
import "./stage.css";

/**
 * A problem's canvas, which fills the stage and takes the focus, and then its controls.
 * @template Host, Navigation
 * @param {{ host: Host & import("./stage.js").Stage["host"], label: string,
 *   mount: (stage: import("./stage.js").Stage, host: Host) => Navigation,
 *   children: (navigation: Navigation, focus: () => void) => import("preact").VNode }} props
 */
export function StageCanvas({ host, label, mount, children }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const [navigation, setNavigation] = useState(/** @type {Navigation | null} */ (null));
  useLayoutEffect(() => {
    const stage = openStage(/** @type {HTMLCanvasElement} */ (canvas.current), host);
    setNavigation(mount(stage, host));
    return stage.close;
  }, [host, mount]);
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass its keys on */}
      <canvas
        ref={canvas}
        class="stage-canvas"
        data-testid="stage"
        tabIndex={0}
        role="application"
        aria-label={label}
      />
      {navigation && children(navigation, () => canvas.current?.focus())}
    </>
  );
}
