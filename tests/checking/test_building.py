"""Sources built and run with this machine's tools, and with stand-ins for other compilers."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from frostboard.app.cli import main
from frostboard.app.commands import remarks_on
from frostboard.app.commands.building import build, build_source
from frostboard.checking.runs import MEMORY_LIMIT, Job, Status
from tests.checking.test_process import posix

JOB = Job("1\n", 60, 1000, MEMORY_LIMIT, is_strict=True)
CPP = "#include <cstdio>\nint n;\nint main() {{\n{}\n}}"
ECHO = 'scanf("%d", &n); printf("%d", n);'
FILES = {
    "cpp": CPP.format(f'freopen("a.in", "r", stdin);\nfreopen("a.out", "w", stdout); {ECHO}'),
    "python": '\n# open("b.in")\n\nn = open("a.in").read()\nopen("a.out", "w").write(n.strip())',
}


def run(source, language="cpp"):
    with build_source(source.encode(), language) as built:
        return built.run(JOB)


@pytest.mark.parametrize(
    ("start", "encoding"),
    [("", "utf-8"), ("", "utf-8-sig"), ("", "utf-16"), ("# coding: gbk\n", "gbk")],
)
def test_each_run_has_a_folder_of_its_own(tmp_path, start, encoding):
    source = "import os; open('left', 'x'); print(os.environ['ONLINE_JUDGE'], input(), '冰')"
    (tmp_path / "a.py").write_text(start + source, encoding)
    with build(tmp_path / "a.py") as built:
        for _ in range(2):
            assert built.run(JOB).output.split() == ["luogu", "1", "冰"]
    assert not built.folder.exists()


@pytest.mark.parametrize(
    ("source", "line"), [(b"\nprint(", 2), ("# 冰".encode("gbk"), 1), (b"# coding: none", 1)]
)
def test_what_python_cannot_read_is_a_compile_error(source, line):
    with build_source(source, "python") as built:
        assert (built.command, built.log[:24]) == (None, f"solution.py:{line}:1: error: ")


def test_a_missing_numpy_is_not_judged():
    result = run("import sys; sys.path.clear()\nimport numpy", "python")
    assert (result.status, result.warnings) == (Status.NOT_JUDGED, (("numpy", 2, ""),))


@pytest.mark.usefixtures("compiler")
@pytest.mark.parametrize("language", FILES)
def test_files_are_named_with_their_line_unless_the_contest_has_them(language):
    with build_source(FILES[language].encode(), language) as built:
        plain, with_files = built.run(JOB), built.run(JOB._replace(files="a"))
        lent = built.run(JOB._replace(is_strict=False))
    assert (plain.output, plain.warnings[0]) == ("", ("file", 4, "a.in"))
    assert (lent.output, lent.warnings) == ("1", plain.warnings)
    assert (with_files.output, with_files.warnings) == ("1", ())


@pytest.mark.usefixtures("compiler")
def test_a_guarded_file_and_a_function_that_always_returns_are_not_named():
    guarded = '#ifndef ONLINE_JUDGE\nfreopen("a", "w", stdout);\n#endif\n'
    guarded += 'if (fopen("a.in", "r")) freopen("a.in", "r", stdin);'
    guarded += 'freopen("log", "w", stderr);'
    sign = "int sign(int n) { if (n > 0) return 1; }\n"
    with build_source((sign + CPP.format(f"{guarded} {ECHO} sign(n);")).encode(), "cpp") as built:
        returned, ran_off = built.run(JOB), built.run(JOB._replace(input="0"))
    assert (returned.output, returned.warnings) == ("1", ())
    assert "log" not in [each.detail for each in built.openings]
    assert (ran_off.status, ran_off.warnings) == (Status.CRASH, (("no-return", 1, ""),))


def test_in_a_contest_with_files_standard_output_does_not_count():
    with build_source(b"print(1)", "python") as built:
        result = built.run(JOB._replace(files="a"))
    assert (result.output, result.warnings) == ("", (("no-file", None, ""),))


def test_a_file_that_is_written_without_end_is_cut_off():
    result = run("out = open('a.out', 'w')\nwhile True: out.write('x' * 99)", "python")
    assert result.status is Status.OUTPUT_LIMIT


@pytest.mark.usefixtures("compiler")
def test_cpp_is_built_as_at_the_judge():
    source = """// 冰
        #if defined ONLINE_JUDGE && defined __OPTIMIZE__
        consteval int zero() { return 0; }
        int main() { volatile char asm[40 << 20]; asm[0] = zero(); return asm[0]; }
        #endif"""
    with build_source(source.encode("gbk"), "cpp") as built:
        assert built.run(JOB).status is Status.FINISHED


@pytest.mark.usefixtures("compiler")
def test_the_errors_are_those_of_the_closest_standard():
    with build_source(b"int concept, requires;\nint main() { typo; }", "cpp") as built:
        assert (built.command, built.log.count("error:"), "typo" in built.log) == (None, 1, True)


@pytest.fixture
def stand_in(compiler, tmp_path, monkeypatch):
    """Puts a shell script in front of g++, which it knows as $GCC."""

    def install(script):
        monkeypatch.setenv("GCC", shutil.which("g++"))
        (tmp_path / "g++").write_text(f"#!/bin/sh\n{script}")
        (tmp_path / "g++").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install


@posix
def test_a_compiler_that_knows_no_standard_after_cpp14(stand_in):
    refuse = 'echo "g++: error: unrecognized command line option" >&2; exit 1'
    stand_in(f'case "$*" in *-std=c++1z* | *-std=c++2*) {refuse};; esac; exec "$GCC" "$@"')
    assert run(CPP.format(ECHO)).output == "1"
    with build_source(CPP.format("one;\ntwo;").encode(), "cpp") as built:
        assert "solution.cpp:4:" in built.log


@posix
def test_what_only_this_machines_compiler_takes_is_refused(stand_in, tmp_path):
    (tmp_path / "windows.h").write_text("inline void gets(char *) {}")
    stand_in(f'exec "$GCC" -isystem "{tmp_path}" "$@"')
    source = """#include <windows.h>
        #ifdef ONLINE_JUDGE
        _Pragma("GCC optimize(2)")
        #else
        #pragma GCC optimize(3)
        #endif
        int main() { gets(0); }"""
    with build_source(source.encode(), "cpp") as built:
        refused = [each.line for each in remarks_on(built, "chess") if each.kind == "refused"]
    assert (bool(built.command), refused) == (True, [1, 3, 7])


@posix
def test_a_compiler_without_the_header_that_has_everything(stand_in, tmp_path):
    listing = subprocess.getoutput("g++ -x c++ -E -v /dev/null").splitlines()
    folders = [Path(line.strip()) for line in listing if line.startswith(" /") and "/c++/" in line]
    for folder in folders:
        without = shutil.ignore_patterns("stdc++.h")
        shutil.copytree(
            folder, tmp_path / "std", ignore=without, copy_function=os.symlink, dirs_exist_ok=True
        )
    stand_in(f'exec "$GCC" -nostdinc++ -isystem "{tmp_path}/std" "$@"')
    source = (
        b"#include <bits/stdc++.h>\nint main() { std::cout << std::__gcd(6, 4) << std::__lg(8); }"
    )
    with build_source(source, "cpp") as built:
        assert (built.run(JOB).output, "gcd_as_in_gcc" in built.preprocessed) == ("23", True)


@pytest.mark.parametrize(("start", "options"), [("", []), ("open('ice.in')", ["--files", "ice"])])
def test_judge_names_an_opened_file_unless_told_of_it(tmp_path, capsys, start, options):
    """Too much output ends each group at its first test."""
    (tmp_path / "a.py").write_text(f"{start}\nopen('ice.out', 'w').write('x' * 2**21)")
    assert main(["judge", "ice", "--time", "60", str(tmp_path / "a.py"), *options]) == 1
    printed, notices = capsys.readouterr()
    assert ("--files ice" in notices) == (not options)
    assert ("OLE" in printed, "a.py:2: " in printed) == (True, not options)


@pytest.mark.usefixtures("compiler")
@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("cpp", FILES["cpp"].replace("freopen", "#ifndef ONLINE_JUDGE\nfreopen", 1) + "\n#endif"),
        ("python", "import os\nassert 'ONLINE_JUDGE' not in os.environ" + FILES["python"]),
    ],
)
def test_a_contest_with_files_does_not_define_online_judge(language, source):
    with build_source(source.encode(), language, has_files=True) as built:
        assert built.run(JOB._replace(files="a")).output == "1"
