import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../base/controls.jsx";
import { icons } from "../base/icons.jsx";
import { localize, say } from "../base/language.js";
import { openStage } from "./stage.js";
import "./stage.css";

/** @import { FunctionComponent } from "preact" */
/** @import { Stage } from "./stage.js" */

/**
 * What a problem puts into the frame.
 * @template Host, Navigation
 * @typedef {object} Parts
 * @property {import("../base/types.js").Text} label Of the canvas, for screen readers.
 * @property {(stage: Stage, host: Host) => Navigation} mount
 * @property {FunctionComponent<{ host: Host, focusStage: () => void }>} Tools
 * @property {FunctionComponent<{ host: Host }>} Tally The one number to watch.
 * @property {FunctionComponent<{ host: Host }>} Prompt What is pointed at, or what to do next.
 * @property {FunctionComponent<{ host: Host, navigation: Navigation,
 *   children: import("preact").ComponentChildren }>} CameraControls Its children zoom and fit.
 */

/**
 * A problem's canvas between two bars. Nothing lies over the canvas, and the bars keep their
 * height whatever they say, so the scene never moves under a gesture.
 * @template {Stage["host"]} Host
 * @template {import("./zoom.js").Zooming} Navigation
 * @param {Parts<Host, Navigation>} parts
 * @returns {FunctionComponent<{ host: Host, tip?: string }>}
 */
export function framedStage({ label, mount, Tools, Tally, Prompt, CameraControls }) {
  return function StageFrame({ host, tip }) {
    const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
    const [navigation, setNavigation] = useState(/** @type {Navigation | null} */ (null));
    useLayoutEffect(() => {
      const stage = openStage(/** @type {HTMLCanvasElement} */ (canvas.current), host);
      setNavigation(mount(stage, host));
      return stage.close;
    }, [host]);
    const viewOnly = host.viewOnly.value;
    const tally = <Tally host={host} />;

    return (
      <div class="stage-frame">
        {!viewOnly && (
          <div class="stage-head">
            <fieldset class="toolbar" aria-label={say("Tools", "工具")}>
              <Tools host={host} focusStage={() => canvas.current?.focus()} />
            </fieldset>
            {tally}
          </div>
        )}
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass its keys on */}
        <canvas
          ref={canvas}
          class="stage-canvas"
          data-testid="stage"
          tabIndex={0}
          role="application"
          aria-label={localize(label)}
        />
        <div class="stage-foot">
          {viewOnly && tally}
          <div class="stage-prompt">
            <Prompt host={host} />
          </div>
          {tip && !viewOnly && <p class="stage-prompt welcome">{tip}</p>}
          {navigation && (
            <fieldset class="toolbar camera-bar" aria-label={say("Camera", "视角")}>
              <CameraControls host={host} navigation={navigation}>
                <ZoomButtons {...navigation} />
              </CameraControls>
            </fieldset>
          )}
        </div>
      </div>
    );
  };
}

/** @param {import("./zoom.js").Zooming} props */
function ZoomButtons({ zoomOut, zoomIn, fit }) {
  const spare = { class: "camera-spare" };
  return (
    <>
      <Button
        {...spare}
        icon={icons.minus}
        label={say("Zoom out (-)", "缩小（-）")}
        onClick={zoomOut}
      />
      <Button
        {...spare}
        icon={icons.plus}
        label={say("Zoom in (+)", "放大（+）")}
        onClick={zoomIn}
      />
      <Button icon={icons.fit} label={say("Show everything (0)", "显示全部（0）")} onClick={fit} />
    </>
  );
}
