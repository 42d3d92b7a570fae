import { Dialog } from "../../base/Dialog.jsx";
import { localize, say } from "../../base/language.js";
import "./library.css";

/** @import { ProblemView } from "../../base/view.js" */
/** @typedef {{ keys: string[], does: import("../../base/types.js").Text }} Shortcut */

/** @param {{ anywhere: Shortcut[], problem: ProblemView, onClose: () => void }} props */
export default function Shortcuts({ anywhere, problem, onClose }) {
  const onStage = problem.shortcuts.map(({ keys, does }) => ({ keys: [keys], does }));
  return (
    <Dialog wide title={say("Keyboard shortcuts", "键盘快捷键")} onClose={onClose}>
      <div class="shortcut-lists">
        <List heading={say("Anywhere outside a text box", "在文本框之外")} shortcuts={anywhere} />
        <List
          heading={say("While the stage has the focus", "焦点在画面上时")}
          shortcuts={onStage}
        />
      </div>
    </Dialog>
  );
}

/** @param {{ heading: string, shortcuts: Shortcut[] }} props */
function List({ heading, shortcuts }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the dialog scrolls, and has nothing else to focus
    <section tabIndex={0}>
      <h3 class="library-heading">{heading}</h3>
      <dl>
        {shortcuts.map(({ keys, does }) => (
          <div key={does.en}>
            <dt>{localize(does)}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
