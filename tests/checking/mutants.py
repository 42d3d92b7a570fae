"""Mechanical mutants of our correct Python solutions, and how many of them a test set catches.

`python -m tests.checking.mutants P` lists those that slip past the set, and names tests to add for
each one that the search can catch.
"""

import ast
import io
import signal
import sys
from contextlib import contextmanager, redirect_stdout
from itertools import product
from typing import NamedTuple

from frostboard.app.registry import find_checker
from frostboard.checking.judgement import Verdict
from frostboard.problems.chess.checker import testset as chess
from frostboard.problems.ice import parse
from frostboard.problems.ice.checker import testset as ice
from frostboard.problems.ice.checker.sketch import within_bounds
from frostboard.problems.ice.checker.subtasks import first_subtask
from frostboard.problems.ice.engine.simulation import play
from tests.checking.solutions import CORRECT

SUBJECTS = {"ice": ("ice",), "chess": ("chess-plan", "chess-carrying-on")}
SEARCH_ROUNDS = 2
LONGEST_INPUT = 30_000  # characters: mutants are many, so they meet no large board
CPU_SECONDS = 2.0  # for one run; the correct solutions need under a tenth of it

SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
# Names that a tired hand confuses.
ALIKE = (
    "r c; hr hc; hx hy; bottom right; DR DC; n hm; plot floor ring; corners sides; inside outside; "
    "min max; any all; x y; x1 x2; y1 y2; d e; bisect_left bisect_right"
)
TWINS = {name: set(names.split()) - {name} for names in ALIKE.split(";") for name in names.split()}


class Mutant(NamedTuple):
    change: str
    code: object


def changes(node):
    """What may stand in a node's place."""

    def changed(**fields):
        return type(node)(**dict(ast.iter_fields(node)) | fields)

    match node:
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (-1, 1))
        case ast.Constant(value=str(value)) if value in set("UDLR"):
            yield ast.Constant(value.translate(str.maketrans("UDLR", "DURL")))
        case ast.Constant(value=str(value)) if len(value) > 1:
            yield from (ast.Constant(value[1:]), ast.Constant(value[:-1]))
        case ast.Name(id=name, ctx=ast.Load()):
            yield from (changed(id=twin) for twin in sorted(TWINS.get(name, ())))
        case ast.BinOp():
            yield from (changed(op=swap()) for swap in SWAPS.get(type(node.op), ()))
            yield from (node.left, node.right)
        case ast.BoolOp(values=values):
            yield from (changed(op=swap()) for swap in SWAPS[type(node.op)])
            for index in range(len(values)):
                rest = values[:index] + values[index + 1 :]
                yield changed(values=rest) if rest[1:] else rest[0]
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                for swap in SWAPS[type(op)]:
                    yield changed(ops=[*ops[:index], swap(), *ops[index + 1 :]])
        case ast.UnaryOp():
            yield node.operand
        case ast.If() | ast.IfExp():
            yield from (changed(test=ast.Constant(value)) for value in (True, False))
        case ast.AugAssign():
            yield from (changed(op=swap()) for swap in SWAPS[type(node.op)])
            yield ast.Pass()
        case ast.Break() | ast.Continue():
            yield from (ast.Continue() if isinstance(node, ast.Break) else ast.Break(), ast.Pass())
        case ast.Expr() | ast.Assign() | ast.Delete():
            yield ast.Pass()
        case ast.Return(value=ast.Call() as call):
            yield ast.Expr(call)


def mutants(source):
    """Each differs from the source in one place."""
    tree = ast.parse(source)
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            nodes = value if isinstance(value, list) else [value]
            for index, node in enumerate(nodes):
                for other in changes(node):
                    swapped = [*nodes[:index], other, *nodes[index + 1 :]]
                    setattr(parent, field, swapped if isinstance(value, list) else other)
                    ast.fix_missing_locations(ast.copy_location(other, node))
                    code = compile(tree, "mutant.py", "exec")
                    setattr(parent, field, value)
                    before, after = (ast.unparse(each).split("\n")[0] for each in (node, other))
                    yield Mutant(f"line {node.lineno}: {before} -> {after}", code)


@contextmanager
def cpu_limit():
    def interrupt(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def fails(mutant, case):
    output, stdin = io.StringIO(), sys.stdin
    sys.stdin = io.StringIO(case.text)
    try:
        with cpu_limit(), redirect_stdout(output):
            exec(mutant.code, {})
    except Exception:
        return True
    finally:
        sys.stdin = stdin
    return any(each.verdict is Verdict.WRONG for each in case.compare(output.getvalue()))


def survivors(population, cases):
    """Cheap cases go first, and one that has just caught a mutant is likely to catch the next."""
    cases = sorted(cases, key=lambda case: len(case.text))
    for mutant in population:
        catcher = next((case for case in cases if fails(mutant, case)), None)
        if catcher is None:
            yield mutant
        else:
            cases.remove(catcher)
            cases.insert(0, catcher)


def population(problem):
    return [
        mutant._replace(change=f"{name}, {mutant.change}")
        for name in SUBJECTS[problem]
        for mutant in mutants(CORRECT[name].source)
    ]


def set_cases(problem):
    checker = find_checker(problem)
    tests = [test for group in checker.groups() for test in group.tests if not test.large]
    return [checker.read(test.text) for test in tests]


def search_cases(problem):
    """What the search tries, but for what no test set may hold."""
    checker = find_checker(problem)
    texts = [trap.text for trap in checker.traps()]
    for seed in range(SEARCH_ROUNDS):
        for text in checker.inputs(seed):
            if len(text) > LONGEST_INPUT:
                break
            texts.append(text)
    return [case for case in map(checker.read, texts) if not (case.is_open or case.freak)]


def subtask_of(text):
    source = parse(text)
    return first_subtask(source.site.footprint, play(source).outcomes).number


def candidates(problem):
    """Tests that the set could gain, as its table writes them."""
    read = find_checker(problem).read
    for seed in range(2, 400):
        if problem == "chess":
            for name in (f"{side}-{seed}" for side in range(3, 9)):
                yield name, read(chess.small_board(name).text)
            continue
        recipes = ("scuffle", "scaffold", "nearly_perfect", "damaged", "doors", "strays", "random")
        for recipe, size in product(recipes, (4, 5, 7)):
            text = ice.generated(5, f"{recipe}-{size}-{seed}").text
            case = read(text)
            if not (case.is_open or case.freak) and within_bounds(parse(text)):
                yield f"{recipe}-{size}-{seed} in {subtask_of(text)}", case


def measure(problem):
    """All the mutants, those that pass the set, and those of them that the search catches."""
    everyone = population(problem)
    missed = list(survivors(everyone, set_cases(problem)))
    unnoticed = list(survivors(missed, search_cases(problem)))
    return everyone, missed, [mutant for mutant in missed if mutant not in unnoticed]


def main(problem):
    everyone, missed, catchable = measure(problem)
    print(f"{len(everyone)} mutants, {len(missed)} missed; the search catches {len(catchable)}")
    for mutant in missed:
        print("CATCHABLE" if mutant in catchable else "missed", mutant.change, flush=True)
    for name, case in candidates(problem):
        if not catchable:
            break
        if caught := [mutant for mutant in catchable if fails(mutant, case)]:
            print(f"add {name}: {'; '.join(mutant.change for mutant in caught)}", flush=True)
            catchable = [mutant for mutant in catchable if mutant not in caught]


if __name__ == "__main__":
    main(sys.argv[1])
