// Bundles the front end into the given folder:
//   site/      the page, split so that rarely used parts load on demand
//   whole/     the same in one script, for the single file
//   workers/   each web/**/*worker.js as one classic script, to be started from a blob
//   offline/   the service worker
//   packages.json   the folders of the npm packages that ended up in any of these
import { globSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [folder] = process.argv.slice(2);

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  target: ["chrome112", "firefox115", "safari16.4"],
  loader: { ".py": "text", ".cpp": "text", ".h": "text" },
  define: { "process.env.NODE_ENV": '"production"' },
};

/** @type {Record<string, import("esbuild").BuildOptions>} */
const bundles = {
  site: {
    entryPoints: ["app/main.jsx"],
    format: "esm",
    splitting: true,
    entryNames: "page-[hash]",
    chunkNames: "part-[hash]",
  },
  whole: { entryPoints: ["app/main.jsx"], format: "esm", entryNames: "page" },
  workers: {
    entryPoints: globSync("**/*worker.js", { exclude: ["node_modules"] }),
    outbase: ".",
    format: "iife",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///worker.js"' },
  },
  offline: { entryPoints: ["features/offline/sw.js"], format: "iife" },
};

const results = await Promise.all(
  Object.entries(bundles).map(([name, options]) =>
    build({ ...common, ...options, outdir: join(folder, name) }),
  ),
).catch(() => process.exit(1));

const packages = results
  .flatMap((result) => Object.keys(result.metafile?.inputs ?? {}))
  .flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
writeFileSync(join(folder, "packages.json"), JSON.stringify([...new Set(packages)].sort()));
