// Runs the page's script, and each piece of it that an `import()` asks for. They are assets, so
// that they are compressed on any host and can be inside the single file. See build/chunks.js.
import { loadAssets } from "./assets.js";

/** @type {Map<string, { exports: unknown }>} */
const modules = new Map();

/**
 * @param {string} name
 * @param {ArrayBuffer} source A CommonJS module.
 */
export function runChunk(name, source) {
  if (modules.has(name)) return;
  const body = new TextDecoder().decode(source);
  const script = Object.assign(document.createElement("script"), {
    text: `document.currentScript.run=(module,require,importChunks)=>{${body}}\n//# sourceURL=${name}`,
    /** @type {((...given: unknown[]) => void) | undefined} */
    run: undefined,
  });
  document.head.append(script);
  script.remove();
  const module = { exports: {} };
  if (!script.run) throw new Error(`${name} is not a script`);
  script.run(module, exportsOf, importChunks);
  modules.set(name, module);
}

/** @param {string} name */
const exportsOf = (name) => modules.get(name)?.exports;

/** @param {string[]} names The wanted one last, and each after those that it needs. */
async function importChunks(names) {
  const missing = names.filter((name) => !modules.has(name));
  const sources = await loadAssets(missing);
  for (const [at, name] of missing.entries()) runChunk(name, sources[at]);
  return exportsOf(names[names.length - 1]);
}
