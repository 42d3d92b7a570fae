// As it starts, Pyodide imports an event loop and a package installer, which is slow. The engines
// use neither, so they start with stand-ins. Users' programs get the real modules.

// Python runs a module of this name before anything of Pyodide's.
const SITECUSTOMIZE = `
import sys
from pathlib import Path

def stand_in(name, **members):
    sys.modules[name] = module = type(sys)(name)
    vars(module).update(members)

def reach_javascript():
    # A snapshot expects the references to JavaScript that the real modules hold, in this order.
    global scheduleCallback, loadedPackages
    from pyodide_js._api import scheduleCallback
    from pyodide_js import loadedPackages

stand_in("asyncio")
stand_in("pyodide.webloop", _initialize_event_loop=reach_javascript)
stand_in(
    "pyodide._package_loader", SITE_PACKAGES=Path(), DSO_DIR=Path(), init_loaded_packages=lambda: None
)`;

/** @type {import("pyodide").PyodideConfig} */
export const LEAN = {
  async fsInit(files, { sitePackages }) {
    files.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE);
  },
};
