// Chromium starts no module worker from a blob on file:// or in a sandboxed frame, so ours are
// classic. Pyodide refuses those because it could not import its other half there, which we bundle
// anyway. It knows them by `importScripts`, so this has to run before Pyodide's own code.
Object.assign(globalThis, { importScripts: undefined });
