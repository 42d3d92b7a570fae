// Errors and warnings on lines of an editor. An error's words stand beneath its line.

import { setDiagnosticsEffect } from "@codemirror/lint";
import { StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";

/** @typedef {{ line: number, tone: "bad" | "warn", words?: string }} Mark */

/**
 * @param {import("@codemirror/state").Line} line
 * @param {Mark} mark
 * @returns {import("@codemirror/lint").Diagnostic}
 */
export const diagnosticOn = ({ to, text }, { tone, words = "" }) => ({
  from: to - text.trimStart().length,
  to,
  severity: tone === "bad" ? "error" : "warning",
  markClass: `marked-${tone}`,
  message: words,
});

class Words extends WidgetType {
  /** @param {string} words */
  constructor(words) {
    super();
    this.words = words;
  }

  /** @override */
  toDOM() {
    const element = document.createElement("div");
    element.className = "line-words";
    element.textContent = this.words;
    return element;
  }
}

/** The lint package shows a message only on hovering, which a phone cannot do. */
export const errorWords = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, changes }) {
    const given = effects.findLast((effect) => effect.is(setDiagnosticsEffect));
    if (!given) return shown.map(changes);
    const beneath = given.value
      .filter(({ severity, message }) => severity === "error" && message)
      .map(({ to, message }) =>
        Decoration.widget({ widget: new Words(message), block: true, side: 1 }).range(to),
      );
    return Decoration.set(beneath, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
