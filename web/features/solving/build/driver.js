// The page's one loop that runs a program. Python says what to run, and what the results mean.

/** @import { Job, RunResult } from "../../../base/generated/bridge.js" */
/** @import { Build } from "./build.js" */

/**
 * Runs the jobs that Python asks for, until it asks for none. Aborting ends the run that is under
 * way, and rejects.
 * @template {{ handle: number, jobs: Job[] }} Progress
 * @param {Build} build
 * @param {{ start: () => Promise<Progress>,
 *   resume: (handle: number, results: RunResult[]) => Promise<Progress>,
 *   onProgress: (progress: Progress) => void, signal: AbortSignal }} work
 */
export async function drive(build, { start, resume, onProgress, signal }) {
  let progress = await start();
  onProgress(progress);
  while (progress.jobs.length) {
    /** @type {RunResult[]} */
    const results = [];
    for (const job of progress.jobs) {
      const result = await build.run(job, signal);
      results.push(result);
      // After a time-out, Python may want other inputs or a shorter limit.
      if (result.fatal || result.status === "timeout") break;
    }
    progress = await resume(progress.handle, results);
    onProgress(progress);
  }
}
