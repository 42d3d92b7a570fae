"""A class's folders and ZIPs: the names of its rows, the limits, and `frostboard judge`."""

import io
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from frostboard.app import registry
from frostboard.app.cli import main
from frostboard.app.commands import judge
from frostboard.app.pupils import MOST_FILES, File, name_rows, unpack
from tests.checking.solutions import CORRECT

HEADER = "file,score,verdict," + ",".join(f"Subtask {number}" for number in range(6))


def rows_of(paths, earlier=(), problem="ice", io_name=None):
    """Only a file called house looks like a solution of the ice house."""
    files = [unpack(b"CIRNO" * ("house" in path), path)[0] for path in paths.split()]
    return name_rows(files, problem, io_name, earlier)


def names(rows):
    return " ".join(row.name + "!" * bool(row.obstacle) for row in rows)


def zipped(files, method=ZIP_DEFLATED):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ("a.py a.cpp notes.txt", "a.py a.cpp notes.txt!"),
        ("ice.py ice.py chess.py", "ice.py ice.py (2) chess.py"),
        ("3班/张三.cpp 3班/李四.py 3班/说明.txt", "张三.cpp 李四.py 说明.txt!"),
        ("source/张三/ice.py source/李四/ice.py source/王五/ICE.cpp", "张三 李四 王五"),
        ("c/source/张三/ice/ice.cpp c/source/李四/P3693.cpp", "张三 李四"),
        ("c/张三/ice/ice.cpp", "张三"),
        ("c/张三/张三.cpp c/李四/b.cpp", "张三/张三.cpp 李四/b.cpp"),
        ("c/张三/ice.cpp c/张三/ice.exe c/李四/ice.docx", "张三 李四!"),
        ("c/张三/ice.cpp c/张三/ice.py c/李四/ice.py", "张三/ice.cpp 张三/ice.py 李四"),
        ("c/张三/ice.cpp c/张三/chess.cpp c/李四/chess.cpp", "张三 李四!"),
        ("c/1班/张三.cpp c/2班/张三.cpp", "1班/张三.cpp 2班/张三.cpp"),
        ("c/张三/ice.py c/__MACOSX/张三/._ice.py c/.DS_Store c/.git/a.py", "张三"),
    ],
)
def test_a_row_is_named_after_its_pupil(paths, expected):
    assert names(rows_of(paths)) == expected


@pytest.mark.parametrize(
    ("problem", "io_name", "chosen"),
    [("ice", None, "house"), ("chess", None, "board"), ("ice", "board", "board")],
)
def test_of_a_pupils_two_problems_the_open_one_is_marked(problem, io_name, chosen):
    paths = "c/甲/board.cpp c/甲/house.cpp c/乙/house/house.cpp c/乙/board/board.cpp"
    rows = rows_of(paths, problem=problem, io_name=io_name)
    assert names(rows) == "甲 乙"
    assert all(row.path.endswith(f"{chosen}.cpp") for row in rows)


@pytest.mark.parametrize(
    ("late", "expected"),
    [
        ("张三/house.cpp", "张三"),
        ("张三.cpp", "张三"),
        ("补交/王五/house.cpp", "王五"),
        ("张三/house.docx 王五/house.cpp", "张三 (2)! 王五"),
    ],
)
def test_a_corrected_file_has_the_name_of_its_row(late, expected):
    assert names(rows_of(late, rows_of("c/张三/house.cpp c/李四/house.cpp"))) == expected


@pytest.mark.parametrize(
    ("system", "encoding"), [(0, "gbk"), (3, "utf-8")], ids=["Windows", "macOS"]
)
def test_a_zip_keeps_its_chinese_names(system, encoding):
    # zipfile flags every name that is not ASCII as UTF-8, so the bytes are put in afterwards.
    name = "张三丰".encode(encoding)
    entry = ZipInfo("N" * len(name) + "\\ice.py")
    entry.create_system = system
    data = zipped({entry: "1", "李四/ice.py": "2"}).replace(b"N" * len(name), name)
    rows = name_rows(unpack(data, "3班.zip"), "ice", None)
    assert [(row.name, row.source) for row in rows] == [("张三丰", "1"), ("李四", "2")]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: zipped({f"{at}.py": "" for at in range(MOST_FILES + 1)}), "2,000 files"),
        (lambda: zipped({f"{at}.py": bytes(1 << 20) for at in range(257)}), "256 MB"),
        (lambda: zipped({"a.py": "1"})[:-30], "could not be read"),
        (lambda: zipped({"a.py": "1"}, ZIP_BZIP2), "could not be read"),
        (lambda: zipped({"a.py": "#" * (2 << 20)}), "1 MB"),
        (lambda: zipped({}), "no files"),
    ],
)
def test_a_zip_with_nothing_to_mark_is_refused(tmp_path, capsys, make, reason):
    (tmp_path / "c.zip").write_bytes(make())
    assert main(["judge", "ice", str(tmp_path / "c.zip")]) == 2
    printed, said = capsys.readouterr()
    assert (printed, reason in said) == ("", True)


def test_a_damaged_entry_costs_only_its_own_row():
    data = zipped({"a.py": "first", "b.py": "second"}, 0).replace(b"first", b"FIRST")
    first, second = unpack(data, "c.zip")
    assert ("could not be read" in first.obstacle.en, second) == (True, File("c/b.py", "second"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A class in the working folder, and a test set of one test a group."""
    checker = registry.find_checker("ice")
    groups = [group._replace(tests=group.tests[:1]) for group in checker.groups()]
    monkeypatch.setattr(judge, "find_checker", lambda _: checker._replace(groups=lambda: groups))
    monkeypatch.chdir(tmp_path)
    files = {"丁/ice.py": CORRECT["ice"].source, "丙/ice.py": "def f(:", "乙/ice.py": "1 // 0"}
    for name, source in (files | {"甲/ice.docx": ""}).items():
        (tmp_path / "source" / name).parent.mkdir(parents=True)
        (tmp_path / "source" / name).write_text(source)
    return tmp_path


def test_judge_marks_a_folder_and_says_why_a_row_failed(folder, capsys):
    assert main(["judge", "ice", "source", "--out", "marks.csv"]) == 1
    rows = ["丁,100" + ",AC" * 7, "丙,0" + ",CE" * 7, "乙,0" + ",RE" * 7, "甲,?" + ",?" * 7]
    written = (folder / "marks.csv").read_bytes().decode().splitlines()
    assert written == ["\ufeff" + HEADER, *rows]
    printed, said = capsys.readouterr()
    lines = printed.splitlines()
    assert [line.split()[0] for line in (lines[1], *lines[2:8:2])] == ["丁", "丙", "乙", "甲"]
    for line, reason in zip(lines[3:8:2], ["SyntaxError", "ZeroDivision", "Not a"], strict=True):
        assert reason in line
    assert "Nothing is sandboxed" in said


def test_judge_keeps_the_names_of_files_as_they_were_typed(folder, capsys):
    (folder / "b.txt").touch()
    assert main(["judge", "ice", "source/丁/ice.py", "--csv", "[ab].txt"]) == 0
    rows = ["source/丁/ice.py,100" + ",AC" * 7, "b.txt,?" + ",?" * 7]
    assert capsys.readouterr().out.splitlines() == [HEADER, *rows]
    assert main(["judge", "ice", "source/丁/ice.py", "--lang", "zh"]) == 0
    assert "得 100 分" in capsys.readouterr().out
    assert main(["judge", "ice", "source/丙/ice.py"]) == 1
    assert "ice.py: Compile error.\n  solution.py:1" in capsys.readouterr().out
    for refused in (["b.txt"], ["source", "missing.py"], ["source", "--out", "source"]):
        assert (main(["judge", "ice", *refused]), capsys.readouterr().out) == (2, "")


def test_ctrl_c_keeps_the_finished_rows(folder, capsys, monkeypatch):
    build = judge.build_source

    def until_the_second(data, language, **options):
        if data == b"def f(:":
            assert len((folder / "marks.csv").read_bytes().splitlines()) == 2
            raise KeyboardInterrupt
        return build(data, language, **options)

    monkeypatch.setattr(judge, "build_source", until_the_second)
    assert main(["judge", "ice", "source", "--csv", "--out", "marks.csv"]) == 130
    assert capsys.readouterr().out.splitlines() == [HEADER, "丁,100" + ",AC" * 7]


def test_a_zip_writes_no_file_and_its_class_may_use_files(folder, capsys):
    opening = "import sys\nsys.stdin, sys.stdout = open('hut.in'), open('hut.out', 'w')\n"
    files = {"../甲/hut.py": opening + CORRECT["ice"].source, f"{folder}/乙.py": "def f(:"}
    (folder / "c.zip").write_bytes(zipped(files))
    before = set(folder.rglob("*"))
    assert main(["judge", "ice", "c.zip", "--csv", "--files", "hut"]) == 1
    assert "甲,100" + ",AC" * 7 in capsys.readouterr().out.splitlines()
    assert set(folder.rglob("*")) == before
    assert not (folder.parent / "甲").exists()
