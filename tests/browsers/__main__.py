"""Runs the journeys in the browsers named first, or in all. Other arguments go to pytest."""

import os
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from builder.cache import fingerprint, kept

HERE = Path(__file__).parent
NAMES = ("chrome109", "firefox", "webkit")


def install_drivers(folder):
    """Apart from .venv, whose pinned tools their many dependencies could change."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.check_call([*pip, "--target", folder, "--requirement", HERE / "requirements.txt"])


if __name__ == "__main__":
    wanted = fingerprint((HERE / "requirements.txt").read_bytes())
    sys.path.append(str(kept("browser-drivers", wanted, install_drivers)))
    names = list(takewhile(NAMES.__contains__, sys.argv[1:]))
    os.environ["FROSTBOARD_BROWSERS"] = " ".join(names or NAMES)
    sys.exit(pytest.main([str(HERE / "journeys.py"), *sys.argv[1 + len(names) :]]))
