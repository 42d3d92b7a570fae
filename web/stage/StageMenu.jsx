import { createPortal } from "preact";
import { Button } from "../base/controls.jsx";
import { useMenu } from "../base/menu.js";

/**
 * A menu that opens in a row of the stage's frame, where it covers nothing.
 * @param {Pick<import("../base/controls.jsx").ButtonProps, "icon" | "class" | "testId" | "children">
 *   & { label: string, caption?: string }} props
 */
export function StageMenu({ caption, children, ...button }) {
  const { opener, panelRef, toggle } = useMenu(({ opener, panel, dismissOn }) => {
    panel.focus({ preventScroll: true });
    // A press on the canvas leaves it open: closing would move the scene in mid-gesture.
    dismissOn("click", (target) => !target.closest(".stage-frame"));
    dismissOn("click", (target) => target.closest("[aria-expanded]") && !opener.contains(target));
  });
  const frame = opener?.closest(".stage-frame");
  const tray = (
    <fieldset
      ref={panelRef}
      class="stage-menu row"
      data-below={opener?.closest(".camera-bar") ? "" : undefined}
      tabIndex={-1}
      aria-label={button.label}
    >
      {children}
    </fieldset>
  );
  return (
    <>
      <Button {...button} expanded={opener !== null} onClick={toggle}>
        {caption}
      </Button>
      {frame && createPortal(tray, frame)}
    </>
  );
}
