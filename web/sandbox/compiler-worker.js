// Inside the sandbox: the C++ compiler.

import { compiler } from "./compiler.js";
import { serve } from "./serve.js";

/** @type {{ source: string, compiled: ReturnType<typeof compiler.compile> } | undefined} */
let latest;

const api = {
  ...compiler,
  /** @param {string} source The tests and the run on the input in view both ask for it. */
  compile(source) {
    if (latest?.source !== source) latest = { source, compiled: compiler.compile(source) };
    return latest.compiled;
  },
};

/** @typedef {typeof api} Compiler */
serve(api);
