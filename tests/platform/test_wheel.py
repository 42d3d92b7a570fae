"""The wheel, installed by itself and used far from the checkout, with no Node on the path."""

import os
import re
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

from builder.assets import read_files
from builder.paths import ROOT
from frostboard import solve_chess, solve_ice
from tests.core.inputs import CHESS, ICE


def test_an_installed_wheel_solves_serves_and_exports(tmp_path, built_site):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}

    def run(*command, cwd=tmp_path, **options):
        return subprocess.check_output(command, cwd=cwd, env=environment, text=True, **options)

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", tmp_path / "env", "install", "--no-index", wheel)
    assert list((tmp_path / "env").rglob("frostboard/py.typed"))

    environment["PATH"] = str(programs)
    frostboard = programs / "frostboard"
    assert run(frostboard, "ice", input=ICE) == solve_ice(ICE).output
    assert run(frostboard, "chess", input=CHESS) == solve_chess(CHESS).output
    run(frostboard, "export", "site")
    same_as_built = read_files(tmp_path / "site") == read_files(built_site)
    assert same_as_built

    serve = [frostboard, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
            with build_opener(ProxyHandler({})).open(address) as response:
                assert response.read() == (built_site / "index.html").read_bytes()
        finally:
            server.terminate()
