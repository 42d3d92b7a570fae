// A new instance costs ten times as much as a small run, so one is reset and used again instead.

/** Past this, copying the memory costs more than a new one. */
const MOST_BYTES = 24 << 20;
const CLEARED_STACK_BYTES = 1 << 20;

/**
 * Stands in for `WebAssembly.instantiate`, for one module that exports its `stackPointer`.
 * @returns {(module: WebAssembly.Module, imports: any) => Promise<WebAssembly.Instance>}
 */
export function reusingInstances() {
  /** @type {any} Those of the run under way. */
  let current;
  /** @type {(() => WebAssembly.Instance | undefined) | undefined} */
  let restored;
  return async (module, imports) => {
    current = imports;
    const kept = restored?.();
    if (kept) return kept;
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const passing = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      passing[group] ??= {};
      passing[group][name] = (/** @type {unknown[]} */ ...all) => current[group][name](...all);
    }
    const instance = await WebAssembly.instantiate(module, passing);
    const { memory, stackPointer } = /** @type {any} */ (instance.exports);
    // The stack comes first, and the globals begin at its top.
    const top = stackPointer.value;
    const start = top - CLEARED_STACK_BYTES;
    const isSmall = () => memory.buffer.byteLength - start < MOST_BYTES;
    const first = isSmall() ? new Uint8Array(memory.buffer, start).slice() : [];
    restored = () => {
      if (!isSmall()) return undefined;
      new Uint8Array(memory.buffer).set(first, start);
      stackPointer.value = top;
      return instance;
    };
    return instance;
  };
}
