// Runs a Python script in the engines' Pyodide, in a folder of this computer.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { LEAN } from "../engine/lean.js";

const [script, stdLibURL, folder] = process.argv.slice(2);
// A fixed hash seed makes the same sources give the same bytes.
const pyodide = await loadPyodide({ ...LEAN, stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left uncaught, it would be printed under a megabyte-long line of Pyodide's source.
  console.error(String(error));
  process.exitCode = 1;
}
