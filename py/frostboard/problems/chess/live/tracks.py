"""The three ways through an input: the player's moves, the best plan, and the usual algorithm."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Protocol

from frostboard.core.messages import Text, plural
from frostboard.core.run import INPUT_TRACK, Tone, Track

from ..engine.history import History, Outcome
from ..engine.input import format_lines, move_token, pair_token
from ..engine.layout import MAX_SIZE, Layout
from ..engine.moves import Moves
from ..engine.rules import Board
from ..engine.solver import Plan
from ..narration.algorithm import AlgorithmStep, Walkthrough, describe_too_long
from ..narration.explanations import explain_outcome

PLAN_TRACK, ALGORITHM_TRACK = "plan", "algorithm"
_LUOGU_FORM = Text("Luogu form", "洛谷格式")
_PLAN_FORM = Text("BZOJ form", "BZOJ 格式")
_ALGORITHM_TITLE = Text("Algorithm", "算法演示")
_SLICE = 4096  # moves between two reports of progress


@dataclass(frozen=True)
class Picture:
    """What a frame adds to the scene, which already says when each pair goes."""

    removed: int  # pairs, so far
    outcome: Outcome | None = None
    algorithm: AlgorithmStep | None = None


@dataclass(frozen=True)
class ShownStep:
    title: Text
    explanation: Text
    picture: Picture
    printed: tuple[int, int]
    token: int | None = None  # the first of the input line that it is about


class BoardTrack(Protocol):
    """A track, with what is needed to stand on any of its steps."""

    track: Track
    gone_at: "array[int]"

    def step(self, step: int) -> ShownStep: ...

    def step_of_output(self, line: int) -> int: ...


class BestPlay:
    """All that depends on the board alone, and so outlives any change to the moves."""

    def __init__(self, layout: Layout) -> None:
        self.plan = Plan(Board(layout))
        self.lines: list[str] = []  # the plan's moves as text, in large pieces
        self.work = self._work()

    def _work(self) -> Iterator[float]:
        for share in self.plan.search():
            yield 0.8 * share
        steps = len(self.plan.colours)
        for start in range(0, steps, _SLICE):
            self.lines.append(self.plan.lines(start, start + _SLICE))
            yield 0.8 + 0.2 * start / steps


def play_on(board: Board, moves: Moves) -> Iterator[float]:
    while board.steps < len(moves):
        yield board.steps / len(moves)
        board.play(moves, board.steps + _SLICE)


class InputTrack:
    def __init__(self, board: Board, moves: Moves, best: int) -> None:
        self.gone_at = board.gone_at
        self._layout, self._moves, self._best = board.layout, moves, best
        tones = bytearray([Tone.REFUSED]) * (len(moves) + 1)
        for tone, steps in (
            (Tone.GOOD.value, board.gone_at),
            (Tone.NOTABLE.value, board.open_steps),
        ):
            for step in steps:
                tones[step] = tone
        title = Text("Moves", "玩家操作")
        self.track = Track(
            INPUT_TRACK, title, bytes(tones[1:]), f"{board.score} {best}\n", form=_LUOGU_FORM
        )

    def step(self, step: int) -> ShownStep:
        layout, moves = self._layout, self._moves
        removed = self.track.tones.count(Tone.GOOD, 0, step)
        printed = (0, int(step == len(moves)))
        if not step:
            return ShownStep(*self._describe_start(), Picture(0), printed)
        outcome = History(layout, self.gone_at, step - 1).attempt(moves[step - 1])
        title, explanation = explain_outcome(outcome)
        if step == len(moves):
            explanation += Text(
                f"The moves remove {plural(removed, 'pair')}; the best play removes "
                f"{self._best:,}.",
                f"这些操作共消去 {removed} 对，最多能消去 {self._best} 对。",
            )
        picture = Picture(removed, _drawable(outcome))
        return ShownStep(title, explanation, picture, printed, move_token(layout.colours, step))

    def step_of_output(self, line: int) -> int:
        return len(self._moves)

    def _describe_start(self) -> tuple[Text, Text]:
        layout = self._layout
        return Text("The board before any move", "初始棋盘"), Text(
            f"{plural(layout.colours, 'pair')} on {layout.rows:,} × {layout.columns:,} cells. "
            "A move stands on an empty cell and looks in two directions. If the nearest pieces "
            "match, both go.",
            f"{layout.rows} × {layout.columns} 的棋盘上有 {layout.colours} 对棋子。"
            "每次操作站在一个空格上，朝两个方向看：最近的两枚棋子同色，就一起消去。",
        )


class PlanTrack:
    def __init__(self, best_play: BestPlay, score: int) -> None:
        self._plan = plan = best_play.plan
        self.gone_at = plan.board.gone_at
        steps = len(plan.colours)
        output = "".join([f"{score}\n{steps}\n", *best_play.lines])
        title = Text("Best plan", "最优方案")
        self.track = Track(PLAN_TRACK, title, bytes([Tone.GOOD]) * steps, output, form=_PLAN_FORM)

    def step(self, step: int) -> ShownStep:
        plan, layout = self._plan, self._plan.board.layout
        rounds = plan.last_round
        if not step:
            best = len(plan.colours)
            words = Text(
                f"It removes {plural(best, 'pair')} of {layout.colours:,} in "
                f"{plural(rounds, 'round')}: first those that are free at once, then those that "
                "this frees, and so on.",
                f"它分 {rounds} 轮消去 {layout.colours} 对中的 {best} 对："
                "先消一开始就能消的，再消因此变得可消的，依此类推。",
            )
            if not best:
                words = Text("No pair on this board can ever go.", "这个棋盘上没有一对能消去。")
            return ShownStep(Text("The best plan", "最优方案"), words, Picture(0), (0, 2))
        colour = plan.colours[step - 1]
        outcome = History(layout, self.gone_at, step - 1).attempt(plan.move(colour))
        title, explanation = explain_outcome(outcome)
        now = plan.rounds[colour]
        explanation += Text(f"Round {now:,} of {rounds:,}.", f"这是第 {now} 轮，共 {rounds} 轮。")
        printed = (step + 1, step + 2)
        return ShownStep(title, explanation, Picture(step, outcome), printed, pair_token(colour))

    def step_of_output(self, line: int) -> int:
        return line - 1


class AlgorithmTrack:
    def __init__(self, walkthrough: Walkthrough, score: int) -> None:
        self._stops = stops = walkthrough.stops
        self.gone_at = walkthrough.gone_at
        self._removed = list(accumulate(int(stop.kind == "remove") for stop in stops))
        moves = [stop.outcome.move for stop in stops if stop.kind == "remove" and stop.outcome]
        tones = bytes(
            Tone.NOTABLE if stop.kind == "remove" else Tone.GOOD if stop.works else Tone.PLAIN
            for stop in stops[1:]
        )
        output = format_lines([score, len(moves), *moves])
        self.track = Track(ALGORITHM_TRACK, _ALGORITHM_TITLE, tones, output, form=_PLAN_FORM)

    def step(self, step: int) -> ShownStep:
        stop, removed = self._stops[step], self._removed[step]
        printed = (2 + removed - (stop.kind == "remove") if step else 0, 2 + removed)
        token = pair_token(stop.colour) if stop.colour else None
        return ShownStep(
            stop.title, stop.explanation, Picture(removed, stop.outcome, stop), printed, token
        )

    def step_of_output(self, line: int) -> int:
        return bisect_left(self._removed, line - 1)


class AlgorithmTooLong:
    """Keeps the algorithm's place on a large board, to say why it has no steps there."""

    def __init__(self, best_play: BestPlay, moves: Track) -> None:
        board = best_play.plan.board
        self.gone_at, self._colours = board.gone_at, board.layout.colours
        self.track = Track(ALGORITHM_TRACK, _ALGORITHM_TITLE, b"", moves.output, form=moves.form)

    def step(self, step: int) -> ShownStep:
        return ShownStep(*describe_too_long(self._colours), Picture(0), (0, 0))

    def step_of_output(self, line: int) -> int:
        return 0


def _drawable(outcome: Outcome) -> Outcome:
    """A move may be further off the board than JavaScript can count."""
    x, y = (max(-MAX_SIZE, min(2 * MAX_SIZE, at)) for at in (outcome.move.x, outcome.move.y))
    return replace(outcome, move=outcome.move._replace(x=x, y=y))
