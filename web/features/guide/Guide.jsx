import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, Segmented } from "../../base/controls.jsx";
import { courseMemory, guidePart } from "../../base/course-memory.js";
import { icons } from "../../base/icons.jsx";
import { localize, say, text } from "../../base/language.js";
import { activeTab } from "../../base/layout.js";
import { Course } from "./course/Course.jsx";
import { TheProblem } from "./TheProblem.jsx";
import "./guide.css";

/** @import { Reading } from "../../workspace/parts.js" */

const PARTS = [
  { id: "problem", title: text("The problem", "题意"), Content: TheProblem },
  { id: "course", title: text("How to solve it", "怎么做"), Content: Course },
];

/** The bar of contents lies over the top of the text. */
const CONTENTS_PIXELS = 44;
const shownPart = () => (PARTS.find(({ id }) => id === guidePart.get()) ?? PARTS[0]).id;
/** @type {Map<string, { top: number, chapter: number }>} Where each part of each problem was left. */
const places = new Map();

/** @param {{ workspace: Reading, onClose: () => void }} props */
export default function Guide({ workspace, onClose }) {
  const problem = workspace.problem.value.id;
  const head = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isInView = activeTab.value === "side";
  // On a phone the panel is under the stage, and reading needs the whole screen.
  useEffect(() => {
    if (isInView) head.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [isInView, problem]);
  return (
    <>
      <div ref={head} class="panel-head guide-head">
        <h2 class="visually-hidden">{say("Guide", "指南")}</h2>
        <Segmented
          label={say("Part of the guide", "指南的部分")}
          value={shownPart()}
          onChange={guidePart.set}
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
 * @param {{ workspace: Reading, part: (typeof PARTS)[number] }} props
 */
function Page({ workspace, part }) {
  const problem = workspace.problem.value.id;
  const name = `${problem} ${part.id}`;
  const chapterRead = () => (part.id === "course" ? courseMemory(problem).chapter : 0);
  const isShown = shownPart() === part.id;
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  const wasShown = useRef(false);
  wasShown.current ||= isShown;
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (page.current);
    let hadText = false;
    const placeLeft = () => {
      const [place, chapter] = [places.get(name), chapterRead()];
      if (place?.chapter === chapter) return place.top;
      const heading = element.querySelectorAll("section.guide-topic")[chapter];
      return chapter && heading instanceof HTMLElement ? heading.offsetTop - CONTENTS_PIXELS : 0;
    };
    // The text comes late, and a hidden element forgets its place.
    const observer = new ResizeObserver(() => {
      const hasText = element.scrollHeight > element.clientHeight;
      if (hasText && !hadText) element.scrollTop = placeLeft();
      hadText = hasText;
    });
    observer.observe(/** @type {Element} */ (element.firstElementChild));
    element.onscroll = () =>
      hadText && places.set(name, { top: element.scrollTop, chapter: chapterRead() });
    return () => observer.disconnect();
  }, []);
  return (
    <article ref={page} class="guide-page" hidden={!isShown} aria-label={localize(part.title)}>
      <div>{wasShown.current && <part.Content workspace={workspace} />}</div>
    </article>
  );
}
