import { useEffect, useRef, useState } from "preact/hooks";
import { Icon, icons } from "../../base/icons.jsx";
import { localize, say } from "../../base/language.js";

/** A topic is being read once its heading is this near the bar. */
const READING_PIXELS = 120;

/**
 * Leads to the topics that follow it. It stays in view, and marks the one being read.
 * @param {{ titles: import("../../base/types.js").Text[], done?: number,
 *   onRead?: (at: number) => void }} props The first `done` topics are ticked.
 */
export function Contents({ titles, done = 0, onRead }) {
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const [current, setCurrent] = useState(0);
  const headings = () =>
    /** @type {HTMLElement[]} */ ([
      ...(bar.current?.parentElement?.querySelectorAll(".guide-topic > h3") ?? []),
    ]);
  useEffect(() => {
    const nav = /** @type {HTMLElement} */ (bar.current);
    const page = /** @type {HTMLElement} */ (nav.closest(".guide-page"));
    const follow = () => {
      const isAtEnd = page.scrollTop + page.clientHeight >= page.scrollHeight - 1;
      const line = isAtEnd ? Infinity : nav.getBoundingClientRect().bottom + READING_PIXELS;
      const passed = headings().filter((heading) => heading.getBoundingClientRect().top < line);
      const at = Math.max(0, passed.length - 1);
      setCurrent(at);
      return at;
    };
    follow();
    const onScroll = () => {
      // Hiding the page scrolls it too.
      if (!page.offsetParent) return;
      const at = follow();
      onRead?.(at);
    };
    page.addEventListener("scroll", onScroll);
    return () => page.removeEventListener("scroll", onScroll);
  }, []);
  /** @param {number} at */
  const goTo = (at) => {
    const heading = headings()[at];
    const page = /** @type {HTMLElement} */ (heading.closest(".guide-page"));
    heading.focus({ preventScroll: true });
    // Not scrollIntoView, which on a phone would move the window too.
    page.scrollTop = heading.offsetTop - 1.4 * (bar.current?.offsetHeight ?? 0);
  };
  return (
    <nav ref={bar} class="guide-contents" aria-label={say("Contents", "目录")}>
      {titles.map((title, at) => (
        <button key={title.en} type="button" aria-current={at === current} onClick={() => goTo(at)}>
          {at < done && <Icon path={icons.check} />}
          {localize(title)}
        </button>
      ))}
    </nav>
  );
}
