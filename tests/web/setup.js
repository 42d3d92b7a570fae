// Loaded before each test file: the page's packages, and what its modules read on being imported.
import { registerHooks } from "node:module";

const web = new URL("../../web/", import.meta.url).href;

registerHooks({
  resolve(specifier, context, resolve) {
    const isPackageForATest = /^[@a-z]/.test(specifier) && !context.parentURL?.startsWith(web);
    return resolve(specifier, isPackageForATest ? { ...context, parentURL: web } : context);
  },
});

const manifest = JSON.stringify({ offlineCopy: null, assets: {} });
globalThis.matchMedia = () => ({ matches: false, addEventListener() {} });
globalThis.window = { setTimeout: (...call) => setTimeout(...call).unref() };
globalThis.document = {
  documentElement: { style: {}, dataset: {} },
  getElementById: (id) => (id === "manifest" ? { textContent: manifest } : null),
};
