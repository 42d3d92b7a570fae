"""Builds a source file as the judge would, with this machine's tools, in a temporary folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from frostboard.app.commands.process import run_process
from frostboard.app.commands.usage import STACK_BYTES
from frostboard.checking.remarks import SourceLanguage
from frostboard.checking.runs import MEMORY_LIMIT, RunResult
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.tokens import read_file

NOT_SANDBOXED = Text(
    "Nothing is sandboxed here: a program can do all that you can. Run only code that you trust.",
    "这里没有沙箱：程序拥有和你一样的权限，请只运行可信的代码。",
)
_NO_COMPILER = Text(
    "No C++ compiler was found. Install g++ or clang++ and put it on the PATH, or use the page.",
    "找不到 C++ 编译器。请安装 g++ 或 clang++ 并加入 PATH，或者改用网页。",
)
_LANGUAGES: dict[str, SourceLanguage] = {
    ".cpp": "cpp",
    ".cc": "cpp",
    ".cxx": "cpp",
    ".py": "python",
}
# The author picks the standard at the judge, so a program may be written for either of these.
_STANDARDS = ("c++14", "c++2a")
# These systems fix the size of the stack when a program is linked.
_STACK_FLAGS = {
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
    "win32": [f"-Wl,--stack,{STACK_BYTES}"],
}
_CHECK_SYNTAX = """
try:
    compile(open("solution.py", "rb").read(), "solution.py", "exec")
except (SyntaxError, ValueError) as error:
    line, said = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
    raise SystemExit(f"solution.py:{line}:1: error: {type(error).__name__}: {said}")
"""


@dataclass(frozen=True)
class Build:
    language: SourceLanguage
    source: str
    log: str  # the compiler's words, as "solution.cpp:line:column: error: message"
    command: Sequence[str] | None  # None after a compile error
    folder: Path | None  # to run it in

    def run(
        self, text: str, time_limit: float, output_cap: int, memory_limit: int = MEMORY_LIMIT
    ) -> RunResult:
        assert self.command is not None
        return run_process(self.command, text, time_limit, output_cap, memory_limit, self.folder)


def build(path: str | Path) -> AbstractContextManager[Build]:
    """A compile error is a result. Raises OSError or FrostboardError if it cannot even be tried."""
    return build_source(*read_source(path))


def read_source(path: str | Path) -> tuple[bytes, SourceLanguage]:
    language = _LANGUAGES.get(Path(path).suffix.lower())
    if language is None:
        raise FrostboardError(
            Text(f"{path}: expected a .cpp or .py file.", f"{path}：应为 .cpp 或 .py 文件。")
        )
    # Bytes that are not UTF-8, such as comments in GBK, reach the compiler as they are.
    return read_file(str(path), "surrogateescape").encode(errors="surrogateescape"), language


@contextmanager
def build_source(data: bytes, language: SourceLanguage) -> Iterator[Build]:
    with tempfile.TemporaryDirectory(prefix="frostboard-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        command, log = (_build_cpp if language == "cpp" else _build_python)(data, folder)
        yield Build(language, data.decode(errors="replace"), log, command, folder)


def _build_cpp(data: bytes, folder: Path) -> tuple[list[str] | None, str]:
    compiler = shutil.which("g++") or shutil.which("clang++")
    if compiler is None:
        raise FrostboardError(_NO_COMPILER)
    (folder / "solution.cpp").write_bytes(data)
    flags = ["-O2", "-DONLINE_JUDGE", *_STACK_FLAGS.get(sys.platform, [])]
    for standard in _STANDARDS:
        command = [compiler, f"-std={standard}", *flags, "-o", "solution.exe", "solution.cpp"]
        is_built, log = _call(command, folder)
        if is_built:
            return [str(folder / "solution.exe")], log
    return None, log


def _build_python(data: bytes, folder: Path) -> tuple[list[str] | None, str]:
    (folder / "solution.py").write_bytes(data)
    is_sound, log = _call([sys.executable, "-X", "utf8", "-ISc", _CHECK_SYNTAX], folder)
    return [sys.executable, "-X", "utf8", "solution.py"] if is_sound else None, log


def _call(command: list[str], folder: Path) -> tuple[bool, str]:
    # In English, since the log is read by its words.
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    return done.returncode == 0, done.stderr.decode(errors="replace")
