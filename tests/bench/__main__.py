"""Runs the benchmarks: each module here that defines `run()`, or only the ones named."""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path

names = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py"))
modules = {name: import_module(f"tests.bench.{name}") for name in names}
areas = {name: module.run for name, module in modules.items() if hasattr(module, "run")}
if unknown := set(sys.argv[1:]) - set(areas):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(areas)}.")

sys.stdout.reconfigure(line_buffering=True)
system = f"{platform.system()} {platform.machine()}"
print(f"Python {platform.python_version()}, {system}, {os.cpu_count()} cores")
for area in sys.argv[1:] or areas:
    print(f"\n== {area}")
    areas[area]()
