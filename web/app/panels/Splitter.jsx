// Resizing and folding the desktop's panels.

import { useRef } from "preact/hooks";
import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { say, text } from "../../base/language.js";
import { fold, panels, resize } from "../../base/layout.js";
import { clamp } from "../../base/numbers.js";
import { extents } from "../arrangement.js";

/** @import { PanelName } from "../../base/layout.js" */

const KEY_STEP = 24;
/** `growth` is the way along the axis in which a drag enlarges the panel. */
const PANELS = {
  left: {
    axis: 0,
    growth: 1,
    title: text("the left panels", "左侧面板"),
    arrows: [icons.foldLeft, icons.foldRight],
  },
  step: {
    axis: 0,
    growth: -1,
    title: text("the explanation", "讲解"),
    arrows: [icons.foldRight, icons.foldLeft],
  },
  output: {
    axis: 1,
    growth: -1,
    title: text("the output", "输出"),
    arrows: [icons.down, icons.up],
  },
};

/** @param {{ panel: PanelName }} props */
export function Splitter({ panel }) {
  const { axis, growth, title } = PANELS[panel];
  const { name, now, min, max } = extents.value[panel];
  const side = axis ? text("Height", "高度") : text("Width", "宽度");
  const grabbed = useRef({ at: 0, size: 0 });
  /** @param {PointerEvent} event */
  const placeOf = (event) => (axis ? event.clientY : event.clientX);
  /** @param {number} wanted */
  const setSize = (wanted) => resize(name, clamp(wanted, min, max));
  /** @type {Record<string, number>} */
  const sizeForKey = {
    [axis ? "ArrowUp" : "ArrowLeft"]: now - growth * KEY_STEP,
    [axis ? "ArrowDown" : "ArrowRight"]: now + growth * KEY_STEP,
    Home: min,
    End: max,
  };
  if (panels.value.folded[panel]) return null;

  return (
    <hr
      class="splitter"
      data-panel={panel}
      tabIndex={0}
      aria-label={say(`${side.en} of ${title.en}`, `${title.zh}的${side.zh}`)}
      aria-orientation={axis ? "horizontal" : "vertical"}
      aria-valuenow={now}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        // A short output may be lower than its extent.
        const output = event.currentTarget.parentElement?.querySelector(".output-panel");
        grabbed.current = { at: placeOf(event), size: (axis && output?.clientHeight) || now };
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        setSize(grabbed.current.size + growth * (placeOf(event) - grabbed.current.at));
      }}
      onDblClick={() => resize(name, undefined)}
      onKeyDown={(event) => {
        if (!(event.key in sizeForKey)) return;
        event.preventDefault();
        setSize(sizeForKey[event.key]);
      }}
    />
  );
}

/** @param {{ panel: PanelName, children?: string }} props */
export function FoldButton({ panel, children }) {
  const { title, arrows } = PANELS[panel];
  const folded = Boolean(panels.value.folded[panel]);
  const verb = folded ? text("Unfold", "展开") : text("Fold", "收起");
  const toggle = () => {
    fold(panel, !folded);
    // This button may go with its panel, and then its counterpart takes the focus.
    requestAnimationFrame(() => {
      for (const each of document.querySelectorAll(`.fold-${panel}`)) {
        if (each instanceof HTMLElement) each.focus();
      }
    });
  };
  return (
    <Button
      kind="quiet"
      class={`fold fold-${panel}`}
      icon={arrows[Number(folded)]}
      label={say(`${verb.en} ${title.en}`, verb.zh + title.zh)}
      onClick={toggle}
    >
      {children}
    </Button>
  );
}
