// What this is, for a stranger: on the first screen, and above the stage that a link opens.

import { effect } from "@preact/signals";
import { Button } from "../base/controls.jsx";
import { Icon, icons } from "../base/icons.jsx";
import { localize, say } from "../base/language.js";
import { showSidePanel } from "../base/layout.js";
import { dismissIntroduction, enterWorkspace, introducing } from "./arrival.js";

/** @import { Workspace } from "../workspace/workspace.js" */

// A longer example plays faster, this once, so that its end comes within a minute.
const MOST_STOPS_AT_LEISURE = 40;
const BRISK = 4;

/** @param {{ workspace: Workspace }} props */
export function FirstScreen({ workspace }) {
  const { playback } = workspace;
  const { name, credit, goal } = workspace.problem.value;
  const watch = async () => {
    enterWorkspace();
    await workspace.opened();
    playback.toStart();
    if (playback.lastStop.peek() > MOST_STOPS_AT_LEISURE) playback.speed.value = BRISK;
    playback.toggle();
    effect(function () {
      if (playback.playing.value) return;
      if (playback.speed.peek() === BRISK) playback.speed.value = 1;
      this.dispose();
    });
  };
  return (
    <section class="first-screen" aria-labelledby="first-title">
      <p class="credit">{localize(credit)}</p>
      <h2 id="first-title">{localize(name)}</h2>
      <p class="goal">{localize(goal)}</p>
      <div class="ways stack">
        <Way primary icon={icons.play} name={say("Watch and play", "边看边玩")} onClick={watch}>
          {say("See it step by step, then take over", "一步步看懂，再自己动手")}
        </Way>
        <Way
          icon={icons.book}
          name={say("Learn the problem", "读懂题目")}
          onClick={() => showSidePanel("guide")}
        >
          {say("Every rule, with a picture", "每条规则都有图解")}
        </Way>
        <Way
          icon={icons.bug}
          name={say("Check my program", "检查我的程序")}
          onClick={() => showSidePanel("solution")}
        >
          {say("Find my bug, in C++ or Python", "帮我找错，支持 C++ 和 Python")}
        </Way>
      </div>
    </section>
  );
}

/** @param {{ icon: string, name: string, primary?: boolean, onClick: () => void, children: string }} props */
function Way({ icon, name, primary, onClick, children }) {
  return (
    <button type="button" class={`button way ${primary ? "primary" : ""}`} onClick={onClick}>
      <Icon path={icon} />
      <span>
        <b>{name}</b> <small>{children}</small>
      </span>
      <Icon path={icons.next} />
    </button>
  );
}

/** @param {{ workspace: Workspace }} props */
export function LinkIntroduction({ workspace }) {
  const { credit, goal } = workspace.problem.value;
  if (!introducing.value) return null;
  return (
    <div class="introduction" data-testid="introduction">
      <p>
        <b>{localize(credit)}</b> {localize(goal)}{" "}
        <button type="button" onClick={() => showSidePanel("guide")}>
          {say("Read the rules", "查看规则")}
        </button>
      </p>
      <Button icon={icons.close} label={say("Dismiss", "知道了")} onClick={dismissIntroduction} />
    </div>
  );
}
