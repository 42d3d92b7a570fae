// Turns the modules that esbuild split the page into, into what engine/chunks.js runs.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { transformSync } from "esbuild";

const MAIN = "page.js";

/**
 * Makes whatever `import()` asks for depend on all that the page starts with, which esbuild then
 * keeps in one chunk and not in dozens.
 * @param {string} mainSource
 * @returns {import("esbuild").Plugin}
 */
export const keepMainWhole = (mainSource) => ({
  name: "keep-main-whole",
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      return found.errors.length ? found : { path: relative(".", found.path), namespace: "later" };
    });
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => {
      const target = JSON.stringify(`./${path}`);
      const contents = `import "./${mainSource}";
        import * as all from ${target};
        export * from ${target};
        export default Reflect.get(all, "default");`;
      return { contents, resolveDir: "." };
    });
  },
});

/**
 * @param {import("esbuild").Metafile["outputs"]} outputs
 * @param {string} mainSource Whichever chunk holds this becomes page.js.
 * @param {import("esbuild").TransformOptions} options
 */
export function linkChunks(outputs, mainSource, options) {
  const paths = new Map(Object.keys(outputs).map((path) => [basename(path), path]));
  /** @param {string} path */
  const nameOf = (path) => (mainSource in outputs[path].inputs ? MAIN : basename(path));
  /**
   * @param {string} path
   * @returns {string[]}
   */
  const withNeeds = (path) => [
    ...outputs[path].imports
      .filter(({ kind }) => kind === "import-statement")
      .flatMap((needed) => withNeeds(needed.path)),
    nameOf(path),
  ];

  const linked = new Map();
  for (const [file, path] of paths) {
    const source = readFileSync(path, "utf8");
    // The page's style sheet has those of all its chunks.
    if (file !== "page.css") rmSync(path);
    const isEmptyEntry = file === MAIN && !(mainSource in outputs[path].inputs);
    if (!file.endsWith(".js") || isEmptyEntry) continue;
    const { code } = transformSync(source, { ...options, format: "cjs" });
    const link = code.replace(/\b(import|require)\("\.\/([^"]+)"\)/g, (whole, how, target) => {
      const needed = paths.get(target);
      if (!needed) return whole;
      if (how === "require") return `require("${nameOf(needed)}")`;
      return `importChunks(${JSON.stringify([...new Set(withNeeds(needed))])})`;
    });
    linked.set(join(dirname(path), nameOf(path)), link);
  }
  for (const [path, code] of linked) writeFileSync(path, code);
}
