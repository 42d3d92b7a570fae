"""The list of problems. Each is imported only when it is used, which keeps start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from frostboard.core.answer import Answer
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

if TYPE_CHECKING:
    from frostboard.checking.checker import Checker
    from frostboard.core.course import Course
    from frostboard.core.guide import Statement
    from frostboard.core.problem import Problem
    from frostboard.tracing.truth import Tracer


class Listing(NamedTuple):
    """What the command line's help says of a problem, without importing it."""

    title: str
    an_input: str
    flags: dict[str, str]  # each is a keyword of the problem's `solve`


PROBLEMS = {
    "ice": Listing("Cirno's ice house (Luogu P3693)", "an ice-house input", {}),
    "chess": Listing("pair elimination (Luogu P3341)", "a board", {"plan": "print the plan form"}),
}


def find_problem(problem_id: str) -> "Problem":
    problem: Problem = import_module(f"{_package(problem_id)}.problem").PROBLEM
    return problem


def find_checker(problem_id: str) -> "Checker":
    checker: Checker = import_module(f"{_package(problem_id)}.checker").CHECKER
    return checker


def find_tracer(problem_id: str) -> "Tracer":
    tracer: Tracer = import_module(f"{_package(problem_id)}.checker.truth").TRACER
    return tracer


def find_statement(problem_id: str) -> "Statement":
    statement: Statement = import_module(f"{_package(problem_id)}.guide.statement").STATEMENT
    return statement


def find_course(problem_id: str) -> "Course":
    course: Course = import_module(f"{_package(problem_id)}.guide.course").COURSE
    return course


def solve(problem_id: str, text: str, **flags: bool) -> Answer:
    """The judge's output for a whole input. Raises FrostboardError if it cannot be read."""
    answer: Answer = import_module(_package(problem_id)).solve(text, **flags)
    return answer


def generate(problem_id: str, family_id: str | None, size: int | None, seed: int) -> str:
    """A seeded input. None stands for the default family, or the family's default size."""
    problem = find_problem(problem_id)
    families = {family.id: family for family in problem.families()}
    family = families.get(family_id or next(iter(families)))
    if family is None:
        known = ", ".join(families)
        raise FrostboardError(
            Text(
                f'There is no family "{family_id}". Choose from: {known}.',
                f"没有“{family_id}”这种类型。可选：{known}。",
            )
        )
    size = family.default_size if size is None else size
    if not family.min_size <= size <= family.max_size:
        raise FrostboardError(
            Text(
                f"The size must be from {family.min_size:,} to {family.max_size:,}, not {size:,}.",
                f"规模应在 {family.min_size} 到 {family.max_size} 之间，而不是 {size}。",
            )
        )
    return problem.generate(family.id, size, seed)


def pack(problem_id: str) -> bytes:
    """The test set, as a ZIP for Luogu and Hydro."""
    from frostboard.checking.scoring import pack

    groups = find_checker(problem_id).groups()
    return pack.pack(problem_id, groups, lambda text: solve(problem_id, text).output)


def _package(problem_id: str) -> str:
    if problem_id not in PROBLEMS:
        known = ", ".join(PROBLEMS)
        raise FrostboardError(
            Text(
                f'There is no problem "{problem_id}". Choose from: {known}.',
                f"没有“{problem_id}”这道题。可选：{known}。",
            )
        )
    return f"frostboard.problems.{problem_id}"
