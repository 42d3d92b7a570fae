"""What to ask a class before a move, a step of the best plan, or a step of the algorithm."""

from frostboard.core.messages import Text
from frostboard.core.quiz import CHOICES, OPEN_QUESTION, WHAT_HAPPENS, Question, among, roll

from ..engine.history import History, Outcome, OutcomeKind
from ..engine.moves import DIRECTIONS
from .algorithm import AlgorithmStep
from .explanations import name_cell, name_colours

_DRAWS = 30  # for other pairs that are still on the board
_MOVES = {
    OutcomeKind.REMOVED: Text("A pair goes", "消去一对"),
    OutcomeKind.OCCUPIED: Text("It fails: the cell is occupied", "失败：格子上有棋子"),
    OutcomeKind.NOTHING_MET: Text("It fails: a ray meets nothing", "失败：有方向遇不到棋子"),
    OutcomeKind.COLOURS_DIFFER: Text("It fails: the colours differ", "失败：两枚棋子颜色不同"),
}
_TRIES = (
    Text("It joins the queue", "入队"),
    Text("It is removed at once", "立刻被消去"),
    Text("It fails: there is no empty cell to stand on", "失败：没有空格可站"),
    Text("It fails: another piece is in the way", "失败：被别的棋子挡住"),
)
_ENDINGS = (
    Text("Try every pair that is left again", "把剩下的每一对再试一遍"),
    Text("Stop: no more can go", "结束：不可能再消去了"),
    Text("Start again in another order", "换一个顺序重来"),
)


def ask_about_move(outcome: Outcome) -> Question:
    if outcome.result not in _MOVES:
        return OPEN_QUESTION
    return among(WHAT_HAPPENS, list(_MOVES), outcome.result, _MOVES.__getitem__)


def ask_about_plan(before: History, outcome: Outcome) -> Question:
    """A plan's move never fails, so the question is whose pair it is."""
    x, y, *_ = outcome.move
    in_sight = [before.look(x, y, direction).colour for direction in DIRECTIONS]
    drawn = (1 + roll((x, y, draw), before.layout.colours) for draw in range(_DRAWS))
    others = [*in_sight, *filter(before.has, drawn)]
    colours = list(dict.fromkeys(filter(None, (outcome.colour, *others))))
    return among(
        Text("Which pair does this move remove?", "这次操作会消去哪一对？"),
        [*sorted(colours[: CHOICES - 1]), 0],
        outcome.colour,
        lambda colour: (
            Text(f"Pair {colour}", f"颜色 {colour}") if colour else Text("None", "都不会")
        ),
    )


def ask_about_algorithm(after: History, step: AlgorithmStep) -> Question:
    if step.kind == "try":
        return _try(step)
    if step.kind == "remove":
        return _removal(after, step)
    prompt = Text(
        "No pair is queued, or left to try. What now?", "队列空了，也没有待尝试的。然后呢？"
    )
    return Question(prompt, _ENDINGS, 1)


def _try(step: AlgorithmStep) -> Question:
    colour, outcome = step.colour, step.outcome
    if not outcome:
        prompt = Text(f"Pair {colour} is tried. What happens?", f"尝试颜色 {colour}，结果如何？")
        return Question(prompt, _TRIES, 2)
    here = name_cell((outcome.move.x, outcome.move.y))
    prompt = Text(
        f"Pair {colour} is tried from {here}. What happens?",
        f"站在 {here} 尝试颜色 {colour}，结果如何？",
    )
    return Question(prompt, _TRIES, 0 if step.works else 3 if outcome.rays else 2)


def _removal(after: History, step: AlgorithmStep) -> Question:
    colour, truth = step.colour, frozenset(step.to_try)
    left = frozenset(filter(after.has, range(1, after.layout.colours + 1)))
    met = [each for each in step.neighbours if each.ray.colour]
    mistakes = [
        frozenset(each.ray.colour for each in met),  # with those that are queued already
        truth & {each.ray.colour for each in met if each.ray.direction in "LR"},
        truth & {each.ray.colour for each in met if each.origin == met[0].origin},
        *(truth ^ {other} for other in sorted(left, key=lambda other: roll((colour, other), 64))),
        truth | {colour},
    ]
    # Were each wrong list one pair away from the true one, that would stand out as their middle.
    fork = next(each for each in mistakes if each != truth)
    second = next((each ^ truth for each in mistakes if each not in (truth, fork)), frozenset())
    lists = sorted({tuple(sorted(each)) for each in (truth, fork, truth ^ second, fork ^ second)})
    prompt = Text(f"Pair {colour} leaves the queue and goes.", f"颜色 {colour} 出队并被消去。")
    if step.queue:
        queued = name_colours(step.queue, len(step.queue))
        prompt += Text(f"Still queued: {queued.en}.", f"队列里还有 {queued.zh}。")
    return among(
        prompt + Text("Which pairs are tried again?", "接下来要重试哪些颜色？"),
        lists,
        tuple(sorted(truth)),
        lambda pairs: name_colours(pairs, len(pairs)) if pairs else Text("None", "都不用"),
    )
