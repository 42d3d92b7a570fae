import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * @typedef {object} OpenMenu
 * @property {HTMLElement} opener
 * @property {HTMLElement} panel
 * @property {AbortSignal} signal Aborts when the menu closes.
 * @property {(event: string, isAway: (target: Element) => unknown) => void} dismissOn
 */

/**
 * A menu that Escape closes, as do a Button directly inside it and submitting a form.
 * @param {(menu: OpenMenu) => void} onOpen
 */
export function useMenu(onOpen) {
  const [opener, setOpener] = useState(/** @type {HTMLElement | null} */ (null));
  const panelRef = useRef(/** @type {HTMLFieldSetElement | null} */ (null));

  useLayoutEffect(() => {
    const panel = panelRef.current;
    if (!opener || !panel) return;
    const closing = new AbortController();
    const { signal } = closing;
    const close = () => {
      opener.focus();
      setOpener(null);
    };
    /** @param {KeyboardEvent} event */
    const closeOnEscape = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    };
    document.addEventListener("keydown", closeOnEscape, { signal, capture: true });
    panel.addEventListener("submit", close);
    panel.addEventListener("click", (event) => {
      const path = event.composedPath();
      const chosen = path[path.indexOf(panel) - 1];
      if (chosen instanceof Element && chosen.matches(".button")) close();
    });
    /** @type {OpenMenu["dismissOn"]} */
    const dismissOn = (name, isAway) =>
      document.addEventListener(
        name,
        ({ target }) => target instanceof Element && isAway(target) && setOpener(null),
        { signal, capture: true },
      );
    onOpen({ opener, panel, signal, dismissOn });
    return () => closing.abort();
  }, [opener]);

  /** @param {MouseEvent} event */
  const toggle = (event) =>
    setOpener(opener ? null : /** @type {HTMLElement} */ (event.currentTarget));
  return { opener, panelRef, toggle };
}
