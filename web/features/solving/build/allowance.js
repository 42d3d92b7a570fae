import { signal } from "@preact/signals";

/** @import { Allowance } from "../../../base/generated/bridge.js" */

const DEFAULT_MEGABYTES = 256;

/** The limits of the next run. Without `seconds`, the time is scaled to this machine. */
export const allowance = signal(
  /** @type {Allowance} */ ({ seconds: null, megabytes: DEFAULT_MEGABYTES, files: null }),
);

/** Whether the files were turned on for one program's sake. */
let areFilesOffered = false;

/** @param {string | null} files */
export function acceptOfferedFiles(files) {
  areFilesOffered = true;
  allowance.value = { ...allowance.peek(), files };
}

/**
 * Turns off files that were offered for one program, since they would fail every other.
 * Those that were set in the menu stay.
 * @param {string} [source] That of the next run. It keeps them if it names them.
 */
export function dropOfferedFiles(source = "") {
  const { files } = allowance.peek();
  const isNamed = source.includes(`${files}.in`) || source.includes(`"${files}"`);
  if (areFilesOffered && !isNamed) chooseAllowance({ ...allowance.peek(), files: null });
}

/** @param {Allowance} chosen */
export function chooseAllowance(chosen) {
  areFilesOffered = false;
  allowance.value = chosen;
}
