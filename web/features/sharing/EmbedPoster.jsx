import { Button } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { Logo } from "../../base/Logo.jsx";
import { localize, say } from "../../base/language.js";
import "./embed.css";

/**
 * What a blog's reader sees until they ask for the player, so that Python is not fetched in vain.
 * @param {{ problem?: import("../../base/view.js").ProblemView, onStart: () => void }} props
 */
export function EmbedPoster({ problem, onStart }) {
  return (
    <main class="poster stack">
      <Logo />
      <h1>{problem ? localize(problem.name) : "Frostboard"}</h1>
      {problem && <p>{localize(problem.goal)}</p>}
      <Button kind="primary" icon={icons.play} onClick={onStart}>
        {say("Start the player", "启动播放器")}
      </Button>
      <p class="muted">
        {say("Frostboard · a download of about 4 MB", "Frostboard · 需下载约 4 MB")}
      </p>
    </main>
  );
}
