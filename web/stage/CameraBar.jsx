import { Button } from "../base/controls.jsx";
import { icons } from "../base/icons.jsx";
import { say } from "../base/language.js";

/** @import { ComponentChildren } from "preact" */

/**
 * Zoom and fit, between a view's own camera controls.
 * @param {{ navigation: Record<"zoomOut" | "zoomIn" | "fit", () => void>,
 *   labels: [zoomOut: string, zoomIn: string, fit: string],
 *   before?: ComponentChildren, children: ComponentChildren }} props
 */
export function CameraBar({ navigation: { zoomOut, zoomIn, fit }, labels, before, children }) {
  return (
    <fieldset class="toolbar camera-bar" aria-label={say("Camera", "视角")}>
      {before}
      <Button class="camera-spare" icon={icons.minus} label={labels[0]} onClick={zoomOut} />
      <Button class="camera-spare" icon={icons.plus} label={labels[1]} onClick={zoomIn} />
      <Button icon={icons.fit} label={labels[2]} onClick={fit} />
      {children}
    </fieldset>
  );
}
