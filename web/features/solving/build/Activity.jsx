import { Button, Progress } from "../../../base/controls.jsx";
import { icons } from "../../../base/icons.jsx";
import { localize, say } from "../../../base/language.js";
import { compilerBytes } from "../../../sandbox/cpp.js";
import { LANGUAGES } from "./languages.js";
import "./activity.css";

/** @typedef {{ label: string, count?: string, fraction?: number }} Doing No fraction: of unknown length. */

/** @param {number} bytes */
export const megabytes = (bytes) => Math.round(bytes / 1e6);

/**
 * @param {import("./build.js").Build} build One that is under way.
 * @returns {Doing}
 */
export function building({ phase, fetched, language }) {
  const { fetching, compiling } = LANGUAGES[language];
  if (phase.value === "compiling") return { label: localize(compiling) };
  const count = `${megabytes(fetched.value * compilerBytes)} / ${megabytes(compilerBytes)} MB`;
  return {
    label: localize(fetching),
    count: language === "cpp" ? count : "",
    fraction: fetched.value,
  };
}

/**
 * Work that is under way, with the button that stops it.
 * @param {Doing & { onStop: () => void }} props
 */
export function Activity({ label, count, fraction, onStop }) {
  return (
    <div class="activity row small" data-testid="activity">
      <div>
        <p>
          <span class="ellipsis">{label}</span>
          <span>{count}</span>
        </p>
        <Progress key={fraction === undefined} fraction={fraction} label={label} />
      </div>
      <Button icon={icons.stop} testId="stop-run" onClick={onStop}>
        {say("Stop", "停止")}
      </Button>
    </div>
  );
}
