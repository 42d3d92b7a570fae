"""`frostboard judge`."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from glob import glob
from itertools import islice
from pathlib import Path
from typing import TextIO

from frostboard.app import pupils
from frostboard.app.commands import WRONG_ANSWER, remarks_on
from frostboard.app.commands.building import NOT_SANDBOXED, build_source
from frostboard.app.commands.driver import Driver
from frostboard.app.commands.scoreboards import ScoreboardTerminal
from frostboard.app.pupils import File
from frostboard.app.registry import find_checker
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.lines import printable
from frostboard.checking.marks import Mark, mark_of
from frostboard.checking.remarks import Remark
from frostboard.checking.scoring.classroom import BYTE_ORDER_MARK, Student, csv_header, csv_row
from frostboard.checking.scoring.scoreboard import Grade
from frostboard.checking.timing import Allowance
from frostboard.core.messages import Language, Text
from frostboard.core.sources import source_bytes


def run_judge(
    problem_id: str,
    names: Sequence[str],
    allowance: Allowance,
    csv: bool,
    out_path: str | None,
    language: Language,
) -> int:
    """The exit status. Each row is written as it is known, so Ctrl+C keeps the finished ones."""
    rows = _read_rows([path for name in names for path in _expand(name)], problem_id, allowance)
    pupils.check_markable(rows)
    groups = find_checker(problem_id).groups()
    terminal = ScoreboardTerminal(problem_id, language)
    is_alone, is_table = len(rows) == 1 and not csv, len(rows) > 1 and not csv
    students: list[Student] = []
    with Driver() as driver:
        sheets: list[TextIO] = [sys.stdout] if csv else []
        if out_path:
            out = Path(out_path).open("w", 1, "utf-8", "backslashreplace", "\n")  # noqa: SIM115
            sheets.append(driver.enter_context(out))
            out.write(BYTE_ORDER_MARK)
        terminal.show_notice(NOT_SANDBOXED)
        for sheet in sheets:
            sheet.write(csv_header(groups))
        if is_table:
            terminal.begin_class([row.name for row in rows], groups)
        for row in rows:
            student, said = Student(row.name), [row.obstacle]
            if not row.obstacle:
                mark = _mark(row, problem_id, allowance, driver, terminal, is_alone=is_alone)
                grades = [group.grade for group in mark.groups]
                student = Student(row.name, mark.score, mark.grade, grades, mark.faults)
                said = [mark.reason, *mark.warnings]
            students.append(student)
            for sheet in sheets:
                sheet.write(csv_row(student, groups))
            if is_table:
                terminal.show_student(student, groups, [each for each in said if each])
            elif csv and said[0]:
                name = printable(row.name)
                terminal.show_notice(Text(f"{name}:", f"{name}：") + said[0])
    if is_table:
        terminal.end_class(students, allowance)
    return WRONG_ANSWER if any(each.grade not in (None, Grade.AC) for each in students) else 0


def _mark(
    row: File,
    problem_id: str,
    allowance: Allowance,
    driver: Driver,
    terminal: ScoreboardTerminal,
    *,
    is_alone: bool,
) -> Mark:
    """A file that is judged alone gets its whole scoreboard printed."""
    source_language = pupils.language_of(row.path)
    assert source_language is not None
    data = source_bytes(row.source)
    with build_source(data, source_language, has_files=bool(allowance.files)) as built:
        remarks = remarks_on(built, problem_id)
        errors = [] if built.command else [_first_error(built.log)]
        submission = Submission(problem_id, "score", remarks=errors + remarks, allowance=allowance)
        assessment = Assessment(find_checker(problem_id), submission)
        driver.drive(assessment, built, partial(terminal.show_scoring, row.name, assessment))
    terminal.clear_progress()
    if is_alone:
        terminal.show_remarks(printable(row.name), [*remarks, *assessment.remarks])
        if errors:
            terminal.show_compile_error(built.log, row.name)
        terminal.show_scoreboard(assessment)
    terminal.offer_files(assessment.remarks)
    return mark_of(assessment, submission)


def _first_error(log: str) -> Remark:
    errors = (line for line in log.splitlines() if "error: " in line or "undefined " in line)
    said = printable(next(errors, log.partition("\n")[0]))
    return Remark("error", None, Text(said, said))


def _read_rows(typed: Sequence[str], problem_id: str, allowance: Allowance) -> list[File]:
    """A file that is named keeps its path as its name. A mistyped one raises OSError."""
    named: list[File] = []
    packed: list[File] = []
    for given in typed:
        path = Path(given)
        if path.is_dir():
            found = dict(islice(_files_under(path), pupils.MOST_FILES + 1))
            for (name, file), size in zip(
                found.items(), pupils.bytes_wanted([*found]), strict=True
            ):
                try:
                    packed += _read(file, name, size)
                except OSError:
                    packed.append(File(name, obstacle=pupils.UNREADABLE))
        else:
            files = _read(path, path.name, *pupils.bytes_wanted([path.name]))
            if path.suffix.lower() == ".zip":
                packed += files
            else:
                named.append(files[0]._replace(name=given))
    rows = pupils.name_rows(packed, problem_id, allowance.files)
    return named + sorted(rows, key=lambda row: row.name)


def _read(file: Path, name: str, size: int) -> list[File]:
    with file.open("rb") as stream:
        return pupils.unpack(stream.read(size), name)


def _files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    top = folder.resolve().name.lstrip(".")
    for file in folder.rglob("*"):
        name = f"{top}/{file.relative_to(folder).as_posix()}"
        if file.is_file() and not pupils.is_litter(name):
            yield name, file


def _expand(name: str) -> list[str]:
    """Windows's shells pass `*.cpp` on as it is. Path.glob takes no absolute pattern."""
    return [name] if Path(name).exists() else sorted(glob(name)) or [name]  # noqa: PTH207
