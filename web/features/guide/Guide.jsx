import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Segmented } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { activeTab } from "../../base/layout.js";
import { Course } from "./course/Course.jsx";
import { TheProblem } from "./TheProblem.jsx";
import "./guide.css";

/** @import { Reading } from "../../workspace/parts.js" */

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {import("../../base/types.js").Text} title
 * @property {import("preact").FunctionComponent<{ workspace: Reading }>} Content
 */

/** @type {Part[]} */
const PARTS = [
  { id: "problem", title: text("The problem", "题意"), Content: TheProblem },
  { id: "course", title: text("How to solve it", "怎么做"), Content: Course },
];

const shownPart = signal(PARTS[0].id);
/** @type {Map<string, number>} How far each part of each problem has been scrolled. */
const places = new Map();

/** @param {{ workspace: Reading, onClose: () => void }} props */
export default function Guide({ workspace, onClose }) {
  const problem = workspace.problem.value.id;
  const head = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isInView = activeTab.value === "side";
  // On a phone the panel is under the stage, and reading needs the whole screen.
  useEffect(() => {
    if (isInView) head.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [isInView]);
  return (
    <>
      <div ref={head} class="panel-head guide-head">
        <h2 class="visually-hidden">{say("Guide", "指南")}</h2>
        <Segmented
          label={say("Part of the guide", "指南的部分")}
          value={shownPart.value}
          onChange={(id) => {
            shownPart.value = id;
          }}
          options={PARTS.map(({ id, title }) => ({ value: id, label: localize(title) }))}
        />
        <Button icon={icons.close} label={say("Close the guide", "关闭指南")} onClick={onClose} />
      </div>
      <div class="guide" data-testid="guide">
        {PARTS.map((part) => (
          <Page key={`${problem} ${part.id}`} workspace={workspace} part={part} />
        ))}
      </div>
    </>
  );
}

/**
 * One part, which comes back at the place where it was left.
 * @param {{ workspace: Reading, part: Part }} props
 */
function Page({ workspace, part }) {
  const name = `${workspace.problem.value.id} ${part.id}`;
  const isShown = shownPart.value === part.id;
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  const wasShown = useRef(false);
  wasShown.current ||= isShown;
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (page.current);
    let hadText = false;
    // The text comes late, and a hidden element forgets its place.
    const observer = new ResizeObserver(() => {
      const hasText = element.scrollHeight > element.clientHeight;
      if (hasText && !hadText) element.scrollTop = places.get(name) ?? 0;
      hadText = hasText;
    });
    observer.observe(/** @type {Element} */ (element.firstElementChild));
    element.onscroll = () => hadText && places.set(name, element.scrollTop);
    return () => observer.disconnect();
  }, []);
  return (
    <article ref={page} class="guide-page" hidden={!isShown} aria-label={localize(part.title)}>
      <div>{wasShown.current && <part.Content workspace={workspace} />}</div>
    </article>
  );
}
