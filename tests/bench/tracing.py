"""Mistakes planted in correct solutions of many styles: how near the page leads to each."""

import shutil
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.measure import report
from tests.sandbox.page_compiler import page_compiler
from tests.tracing.planted import STYLES, WORLDS, examine, mistakes, without_dump
from tests.tracing.recording import cpp_program, python_program

MISTAKES_IN_EACH = 15
SEED = 3  # 1 and 2 were used in tuning the matcher


def examined(name):
    """The outcomes of the first mistakes that a small input shows."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        clang = name.endswith(".cpp") and stack.enter_context(page_compiler(folder))

        def outcome(mistake):
            source = without_dump(mistake.solution)
            with suppress(SyntaxError):
                program = cpp_program(clang, source) if clang else python_program(source)
                return examine(mistake, program, folder)

        outcomes = map(outcome, mistakes(STYLES[name], SEED))
        return list(islice(filter(None, outcomes), MISTAKES_IN_EACH))


def share(label, answers, **target):
    answers = [each for each in answers if each is not None]
    report(f"{label}, of {len(answers)}", 100 * sum(answers) / len(answers), "%", **target)


def run() -> None:
    names = [name for name in STYLES if name.endswith(".py") or shutil.which("g++")]
    with ProcessPoolExecutor(2) as pool:
        by_style = dict(zip(names, pool.map(examined, names), strict=True))
    for name, outcomes in by_style.items():
        share(f"{name}: led to the line", [each.is_led_to for each in outcomes])
    outcomes = [each for style in by_style.values() for each in style]
    share("The printing line is right", [each.prints_right for each in outcomes], at_least=100)
    for problem, target in (("ice", {"at_least": 90}), ("chess", {})):
        own = [each for name in names if name.startswith(problem) for each in by_style[name]]
        drifts = [each.has_right_drift for each in own]
        share(f"The first drift is right, {problem}", drifts, **target)
    false = [
        each.has_false_drift or each.drifting_variable not in (None, *WORLDS[name])
        for name in names
        for each in by_style[name]
    ]
    report("Drifts wrongly claimed", sum(false), at_most=0)
    leads = [each.is_led_to for each in outcomes]
    share("Within three lines of one of five places", leads, at_least=round(200 / 3, 1))
