import { signal } from "@preact/signals";

/** @import { Allowance } from "../../../base/generated/bridge.js" */

export const DEFAULT_MEGABYTES = 256;

/** The limits of the next run. Without `seconds`, the time is scaled to this machine. */
export const allowance = signal(
  /** @type {Allowance} */ ({ seconds: null, megabytes: DEFAULT_MEGABYTES, files: null }),
);
