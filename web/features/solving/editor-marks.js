// Marks on whole lines of an editor, some with words beneath.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/**
 * @typedef {object} Mark
 * @property {number} line
 * @property {"bad" | "warn" | "ran" | "here" | "suspect" | "unreached"} tone
 * @property {string} [words] Beneath a bad line, and otherwise its tooltip.
 */

class Words extends WidgetType {
  /** @param {string} words */
  constructor(words) {
    super();
    this.words = words;
  }

  /**
   * @override
   * @param {Words} other
   */
  eq(other) {
    return other.words === this.words;
  }

  /** @override */
  toDOM() {
    const element = document.createElement("div");
    element.className = "line-words";
    element.textContent = this.words;
    return element;
  }
}

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} Replaces all earlier marks. */
export const setMarks = StateEffect.define();

export const marks = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const given = effects.findLast((effect) => effect.is(setMarks));
    if (!given) return shown.map(changes);
    const ranges = /** @type {Mark[]} */ (given.value).flatMap(({ line, tone, words }) => {
      const { from, to } = newDoc.line(Math.max(1, Math.min(line, newDoc.lines)));
      const attributes = /** @type {Record<string, string>} */ (words ? { title: words } : {});
      const shade = Decoration.line({ class: `marked-${tone}`, attributes }).range(from);
      if (!words || tone !== "bad") return shade;
      const beneath = Decoration.widget({ widget: new Words(words), block: true, side: 1 });
      return [shade, beneath.range(to)];
    });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
