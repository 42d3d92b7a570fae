import "../base/tokens.css";
import "../base/base.css";
import "../base/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { appearance } from "../base/appearance.js";
import { followLinkLanguage, language, localize } from "../base/language.js";
import { Engine } from "../engine/client.js";
import { startOffline } from "../features/offline/updates.js";
import { EmbedPoster } from "../features/sharing/EmbedPoster.jsx";
import { linkParameters, startNavigation } from "../workspace/navigation.js";
import { Workspace } from "../workspace/workspace.js";
import { namedProblem } from "./Loading.jsx";
import { listenToPage } from "./page-events.js";
import { PROBLEMS } from "./problems.js";
import { Shell } from "./Shell.jsx";

const root = document.documentElement;
const container = /** @type {HTMLElement} */ (document.getElementById("app"));
const embedded = linkParameters().has("embed");

function start() {
  const workspace = new Workspace(PROBLEMS, new Engine({ recorded: true }), embedded);
  const reopen = startNavigation(workspace);
  const retry = () => {
    workspace.engine.restart();
    if (workspace.text()) workspace.evaluation.reload();
    else reopen();
  };
  listenToPage(workspace);
  effect(() => {
    root.dataset.state = workspace.pageState.value;
  });
  effect(() => {
    const problem = namedProblem(workspace);
    document.title = problem ? `${localize(problem.name)} · Frostboard` : "Frostboard";
  });
  const stopWaiting = effect(() => {
    // A link to an input with an error is a visit too.
    const started = workspace.engine.status.value.phase === "ready";
    if (embedded || !started || workspace.pageState.value === "busy") return;
    stopWaiting();
    startOffline();
  });
  render(<Shell workspace={workspace} onRetry={retry} />, container);
}

followLinkLanguage(linkParameters().get("lang"));
effect(() => {
  root.lang = language.value === "zh" ? "zh-CN" : "en";
});
// Reading the appearance is what applies the theme.
appearance.subscribe(() => {});

container.replaceChildren();
if (embedded) {
  const problem = PROBLEMS.find(({ id }) => id === linkParameters().get("embed"));
  render(<EmbedPoster problem={problem} onStart={start} />, container);
} else start();
