"""Builds a source file as the judge would, with this machine's tools, in a temporary folder."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from math import inf
from pathlib import Path

from frostboard.app.commands.opened_files import blame, find_openings, read_files
from frostboard.app.commands.process import as_file, run_on_file, run_process
from frostboard.app.commands.usage import STACK_BYTES
from frostboard.app.pupils import language_of
from frostboard.checking.remarks import SourceLanguage
from frostboard.checking.remarks.refusals import own_lines
from frostboard.checking.runs import Job, RunResult, RunWarning, Status
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.sources import source_text
from frostboard.core.tokens import read_file

NOT_SANDBOXED = Text(
    "Nothing is sandboxed here: a program can do all that you can. Run only code that you trust.",
    "这里没有沙箱：程序拥有和你一样的权限，请只运行可信的代码。",
)
_NO_COMPILER = Text(
    "No C++ compiler was found. Install g++ or clang++ and put it on the PATH, or use the page.",
    "找不到 C++ 编译器。请安装 g++ 或 clang++ 并加入 PATH，或者改用网页。",
)
# The author picks the standard at the judge. Older compilers know the later ones only by these
# names, and Dev-C++'s GCC 4.9 knows only the first.
_STANDARDS = ("c++14", "c++1z", "c++2a")
_FLAGS = ("-O2", "-fno-asm", "-fsigned-char", "-idirafter", ".")
_MISSING_RETURN = re.compile(r"missing return in line (\d+)")  # see supplied/
_SUPPLIED = Path(__file__).with_name("supplied")
_ERROR = re.compile(r"^\S.*:\d+: (?:fatal )?error: ", re.MULTILINE)
# These systems fix the size of the stack when a program is linked.
_STACK_FLAGS = {
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
    "win32": [f"-Wl,--stack,{STACK_BYTES}"],
}
_CHECK_SYNTAX = """
from importlib.util import decode_source
try:
    compile(decode_source(open("solution.py", "rb").read()), "solution.py", "exec")
except (SyntaxError, ValueError, LookupError) as error:
    line, said = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
    raise SystemExit(f"solution.py:{line}:1: error: {type(error).__name__}: {said}")
"""


@dataclass(frozen=True)
class Build:
    language: SourceLanguage
    source: str
    log: str  # the compiler's words, as "solution.cpp:line:column: error: message"
    command: Sequence[str] | None  # None after a compile error
    folder: Path | None  # None for a command, which runs where the user is

    preprocessed: str = ""  # of C++

    @cached_property
    def openings(self) -> list[RunWarning]:
        if self.language == "cpp":
            return find_openings(own_lines(self.preprocessed))
        return find_openings(enumerate(re.sub(r"#.*", "", self.source).split("\n"), 1))

    def run(self, job: Job) -> RunResult:
        result = self._run(job, job.files and f"{job.files}.in")
        wanted = [each.detail for each in result.warnings if each.kind == "file"]
        if wanted and not (job.is_strict or job.files):  # lend it the file, and the search goes on
            return self._run(job, Path(wanted[0]).name)._replace(warnings=result.warnings)
        if result.status is Status.CRASH and (ended := _MISSING_RETURN.search(result.message)):
            return result._replace(warnings=(RunWarning("no-return", int(ended[1])),))
        if result.status is Status.CRASH and "No module named 'numpy'" in result.message:
            warnings = (RunWarning("numpy", result.last_line),)
            return result._replace(status=Status.NOT_JUDGED, warnings=warnings)
        return result

    def _run(self, job: Job, input_name: str | None) -> RunResult:
        assert self.command is not None
        limits = job.time_limit, job.output_cap, job.memory_limit
        if self.folder is None:
            return run_process(self.command, job.input, *limits)
        with (
            tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as name,
            as_file("" if job.files else job.input) as source,
        ):
            if input_name:
                with suppress(OSError):  # a name taken from the source may not be a valid file name
                    Path(name, input_name).write_bytes(job.input.encode())
            result = run_on_file(self.command, source, *limits, Path(name), is_online=not job.files)
            has_read = os.lseek(source.fileno(), 0, os.SEEK_CUR) > 0
            files = read_files(Path(name), job.output_cap + len(job.input) + 1)
        if job.files:
            output = files.get(f"{job.files}.out", "")
            others = [each for each in self.openings if Path(each.detail).stem != job.files]
            blamed = blame(others, files, has_read=False, has_printed=False)
            blamed += (RunWarning("no-file"),) * bool(result.output)
            return result._replace(output=output, warnings=() if output else blamed)
        if input_name:
            written = (text for text in files.values() if text != job.input)
            return result._replace(output=result.output or max(written, key=len, default=""))
        blamed = blame(self.openings, files, has_read=has_read, has_printed=bool(result.output))
        return result._replace(warnings=blamed)


def build(path: str | Path) -> AbstractContextManager[Build]:
    """A compile error is a result. Raises OSError or FrostboardError if it cannot even be tried."""
    language = language_of(str(path))
    if language is None:
        raise FrostboardError(
            Text(f"{path}: expected a .cpp or .py file.", f"{path}：应为 .cpp 或 .py 文件。")
        )
    # Bytes that are not UTF-8, such as comments in GBK, reach the compiler as they are.
    data = read_file(str(path), "surrogateescape").encode(errors="surrogateescape")
    return build_source(data, language)


@contextmanager
def build_source(
    data: bytes, language: SourceLanguage, *, has_files: bool = False
) -> Iterator[Build]:
    """A contest with files does not define ONLINE_JUDGE, so a `freopen` that it guards is used."""
    with tempfile.TemporaryDirectory(prefix="frostboard-", ignore_cleanup_errors=True) as name:
        folder, macros = Path(name), [] if has_files else ["-DONLINE_JUDGE"]
        yield _build_cpp(data, folder, macros) if language == "cpp" else _build_python(data, folder)


def _build_cpp(data: bytes, folder: Path, macros: list[str]) -> Build:
    compiler = shutil.which("g++") or shutil.which("clang++")
    if compiler is None:
        raise FrostboardError(_NO_COMPILER)
    (folder / "solution.cpp").write_bytes(data)
    (folder / "bits").mkdir()
    for name in ("bits/stdc++.h", "missing_return.cpp"):
        shutil.copyfile(_SUPPLIED / name, folder / name)
    command, logs = None, {}
    for standard in _STANDARDS:
        call = (compiler, f"-std={standard}", *_FLAGS, *macros, "solution.cpp")
        made = _call([*call, "-fsanitize=return", "-c", "-o", "solution.o"], folder)
        if made.returncode == 0:
            link = [compiler, "solution.o", "missing_return.cpp", "-o", "solution.exe"]
            made = _call([*link, *_STACK_FLAGS.get(sys.platform, [])], folder)
            command = None if made.returncode else [str(folder / "solution.exe")]
            logs = {call: made.stderr}
            break
        logs[call] = made.stderr
    # The standard that came closest. One that the compiler does not know has no error in a line.
    call = min(logs, key=lambda each: len(_ERROR.findall(logs[each])) or inf)
    preprocessed = _call([*call, "-E", "-dI"], folder).stdout
    return Build("cpp", source_text(data), logs[call], command, folder, preprocessed)


def _build_python(data: bytes, folder: Path) -> Build:
    (folder / "solution.py").write_bytes(data)
    python = [sys.executable, "-X", "utf8"]
    checked = _call([*python, "-ISc", _CHECK_SYNTAX], folder)
    command = None if checked.returncode else [*python, str(folder / "solution.py")]
    return Build("python", source_text(data), checked.stderr, command, folder)


def _call(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    # In English, since the log is read by its words.
    return subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
