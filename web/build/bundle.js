// Bundles the front end into the given folder:
//   page/      the page's script, the chunks of it that `import()` asks for, and one style sheet
//   boot/      what index.html runs to load those
//   workers/   each web/**/*worker.js as one classic script, to be started from a blob
//   offline/   the service worker
//   packages.json   the folders of the npm packages that ended up in any of these
import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { keepMainWhole, linkChunks } from "./chunks.js";

const [folder] = process.argv.slice(2);

const MAIN = "app/main.jsx";

/** @satisfies {import("esbuild").CommonOptions} */
const output = {
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  target: ["chrome109", "firefox115", "safari16.4"],
};

/** @type {import("esbuild").BuildOptions} */
const common = {
  ...output,
  bundle: true,
  format: "iife",
  metafile: true,
  loader: { ".py": "text", ".cpp": "text", ".h": "text" },
  define: { "process.env.NODE_ENV": '"production"' },
};

/** @type {Record<string, import("esbuild").BuildOptions>} */
const bundles = {
  page: {
    stdin: { contents: `import "./${MAIN}"`, resolveDir: "." },
    entryNames: "page",
    format: "esm",
    splitting: true,
    plugins: [keepMainWhole(MAIN)],
  },
  boot: { entryPoints: ["app/boot.js"] },
  workers: {
    entryPoints: globSync("**/*worker.js", { exclude: ["node_modules"] }),
    outbase: ".",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///worker.js"' },
  },
  offline: { entryPoints: ["features/offline/sw.js"] },
};

const results = await Promise.all(
  Object.entries(bundles).map(([name, options]) =>
    build({ ...common, ...options, outdir: join(folder, name) }),
  ),
).catch(() => process.exit(1));

linkChunks(results[0].metafile?.outputs ?? {}, MAIN, output);

const packages = results
  .flatMap((result) => Object.keys(result.metafile?.inputs ?? {}))
  .flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
writeFileSync(join(folder, "packages.json"), JSON.stringify([...new Set(packages)].sort()));
