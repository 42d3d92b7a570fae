// The stage's menus open in a tray of the frame, where they cover nothing.

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../base/controls.jsx";

/** @import { Signal } from "@preact/signals" */
/** @import { ComponentChildren } from "preact" */

/** @typedef {{ opener: HTMLElement, label: string, items: ComponentChildren }} Menu */

export const OpenMenu = createContext(signal(/** @type {Menu | null} */ (null)));

/**
 * A Button directly inside closes it, and so does submitting a form.
 * @param {Pick<import("../base/controls.jsx").ButtonProps, "icon" | "class" | "testId" | "children">
 *   & { label: string, caption?: string }} props
 */
export function StageMenu({ caption, children: items, ...button }) {
  const menu = useContext(OpenMenu);
  const own = useRef(/** @type {HTMLElement | null} */ (null));
  const isOpen = () => menu.peek()?.opener === own.current;
  /** @param {HTMLElement} opener */
  const show = (opener) => {
    own.current = opener;
    menu.value = { opener, label: button.label, items };
  };
  const close = () => {
    if (isOpen()) menu.value = null;
  };
  useLayoutEffect(() => {
    if (own.current && isOpen()) show(own.current);
  }, [items]);
  useLayoutEffect(() => close, []);

  return (
    <Button
      {...button}
      kind="quiet"
      expanded={menu.value?.opener === own.current}
      onClick={({ currentTarget }) =>
        isOpen() ? close() : show(/** @type {HTMLElement} */ (currentTarget))
      }
    >
      {caption}
    </Button>
  );
}

/** @param {{ menu: Signal<Menu | null> }} props */
export function MenuTray({ menu }) {
  const element = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  const opener = menu.value?.opener;

  useLayoutEffect(() => {
    const tray = element.current;
    if (!opener || !tray) return;
    tray.focus({ preventScroll: true });
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const close = () => {
      opener.focus();
      menu.value = null;
    };
    // A press on the canvas leaves it open: closing would move the scene in mid-gesture.
    /** @param {Event} event */
    const onClick = (event) => {
      const path = event.composedPath();
      const chosen = path[path.indexOf(tray) - 1];
      if (chosen instanceof HTMLButtonElement) close();
      else if (!path.includes(/** @type {Element} */ (tray.parentElement))) menu.value = null;
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    };
    document.addEventListener("click", onClick, options);
    document.addEventListener("keydown", onKey, { ...options, capture: true });
    tray.addEventListener("submit", close, options);
    return () => listening.abort();
  }, [opener]);

  return (
    menu.value && (
      <fieldset
        ref={element}
        class="stage-menu row"
        data-below={opener?.closest(".stage-camera") ? "" : undefined}
        tabIndex={-1}
        aria-label={menu.value.label}
      >
        {menu.value.items}
      </fieldset>
    )
  );
}
