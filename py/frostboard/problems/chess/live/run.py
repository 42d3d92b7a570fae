"""The live run of a board, and the questions that its view asks."""

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Annotated
from zlib import crc32

from frostboard.core.edits import Edit
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.quiz import Question
from frostboard.core.run import INPUT_TRACK, Frame, Position, Summary, Tone
from frostboard.core.tokens import Tokens

from ..engine.history import History, Ray
from ..engine.input import RECORD_TOKENS, move_count_token, move_token
from ..engine.moves import DIRECTIONS, Direction, Move
from ..engine.parsing import read_input
from ..engine.rules import Board
from ..narration.algorithm import CLASSROOM_COLOURS, Walkthrough
from ..narration.notices import find_notices
from ..narration.pseudocode import PSEUDOCODE, CodeLine
from ..narration.story import Story, tell_story
from .gestures import Editor
from .tracks import (
    AlgorithmTooLong,
    AlgorithmTrack,
    BestPlay,
    BoardTrack,
    InputTrack,
    Picture,
    PlanTrack,
    play_on,
)

_PLAYING_SHARE = 0.35  # of the work on a typical input

Naturals = Annotated["array[int]", "I"]


@dataclass(frozen=True)
class Scene:
    """Arrays are by piece or by colour, as in Layout."""

    rows: int
    columns: int
    fingerprint: int  # the same for the same pieces, so the view can keep what it derived
    xs: Naturals
    ys: Naturals
    order: Naturals
    rounds: Naturals  # 0 for a pair that can never go
    gone_at: Mapping[str, Naturals]  # by track
    last_round: int
    moves: int
    score: int
    best: int
    pseudocode: Sequence[CodeLine] = PSEUDOCODE


@dataclass(frozen=True)
class Spot:
    """A cell of the board: the piece on it, or else its four rays."""

    x: int
    y: int
    piece: int
    rays: list[Ray]


class BoardRun:
    """Meets `frostboard.core.run.Run`."""

    _board: Board

    def __init__(self, generate: Callable[[str, int, int], str]) -> None:
        self._generate = generate
        self._tokens = Tokens("0 0 0 0")
        self._input = read_input(self._tokens)
        self._start_board()
        self._restart()

    def load(self, text: str) -> None:
        tokens, old = Tokens(text), self._input
        board_text = self._tokens.text[: self._tokens.span(move_count_token(old.layout.colours))[0]]
        known = old.layout if text.startswith(board_text) else None
        self._input, self._tokens = read_input(tokens, known), tokens
        if known is None:
            self._start_board()
        else:
            self._board = self._board.taken_back_to(old.moves.shared_with(self._input.moves))
        self._restart()

    def advance(self, seconds: float) -> float:
        deadline = perf_counter() + seconds
        for share in self._work:
            if perf_counter() >= deadline:
                return share
        return 1.0

    def frame(self, position: Position) -> Frame[Picture] | None:
        if not self._board_tracks:
            return None
        board_track, position = self._find(position)
        step = board_track.step(position.step)
        outcome = step.picture.outcome
        move = outcome.move if outcome else ""
        if position.track == INPUT_TRACK and position.step:
            move = self._input.moves[position.step - 1]
        source = step.token and self._tokens.span_of(step.token, step.token + RECORD_TOKENS)
        tone = Tone(board_track.track.tones[position.step - 1]) if position.step else Tone.PLAIN
        return Frame(
            position,
            str(move),
            source or None,
            step.printed,
            step.title,
            step.explanation,
            tone,
            step.picture,
        )

    def question(self, position: Position) -> Question | None:
        from ..narration import questions

        board_track, position = self._find(position)
        picture, history = board_track.step(position.step).picture, self._history(position)
        if position.step and picture.algorithm:
            return questions.ask_about_algorithm(history, picture.algorithm)
        if not picture.outcome:
            return None
        if position.track == INPUT_TRACK:
            return questions.ask_about_move(picture.outcome)
        before = History(history.layout, history.gone_at, position.step - 1)
        return questions.ask_about_plan(before, picture.outcome)

    def summary(self) -> Summary[Scene]:
        layout, plan = self._input.layout, self._best_play.plan
        scene = Scene(
            layout.rows,
            layout.columns,
            crc32(layout.xs, crc32(layout.ys)),
            layout.xs,
            layout.ys,
            layout.order,
            plan.rounds,
            {
                track: board_track.gone_at
                for track, board_track in self._board_tracks.items()
                if not isinstance(board_track, AlgorithmTooLong)
            },
            plan.last_round,
            len(self._input.moves),
            self._board.score,
            len(plan.colours),
        )
        tracks = [board_track.track for board_track in self._board_tracks.values()]
        return Summary(tracks, find_notices(self._input, self._board.open_steps), scene)

    def position_of_source(self, offset: int) -> Position | None:
        index = self._tokens.index_at(offset) - move_token(self._input.layout.colours, 1)
        return Position(step=max(0, index // RECORD_TOKENS + 1))

    def position_of_output(self, track: str, line: int) -> Position:
        board_track, position = self._find(Position(track))
        return self._find(Position(position.track, board_track.step_of_output(line)))[1]

    @property
    def queries(self) -> Mapping[str, Callable[..., object]]:
        editor = self._editor()
        return {
            "look": self._look,
            "story": self._story,
            "hint": self._hint,
            "play": self._play,
            "play_best": self._play_best,
            "cut": self._cut,
            "clear_moves": editor.clear_moves,
            "resize": editor.resize,
            "add_pair": editor.add_pair,
            "move_piece": editor.move_piece,
            "delete_pair": editor.delete_pair,
            "new_puzzle": self._new_puzzle,
        }

    def _start_board(self) -> None:
        layout = self._input.layout
        self._board = Board(layout)
        self._best_play = BestPlay(layout)
        self._walkthrough = Walkthrough(layout) if 0 < layout.colours <= CLASSROOM_COLOURS else None

    def _restart(self) -> None:
        self._board_tracks: dict[str, BoardTrack] = {}
        self._work = self._evaluate()

    def _evaluate(self) -> Iterator[float]:
        board, moves, best_play = self._board, self._input.moves, self._best_play
        for share in play_on(board, moves):
            yield _PLAYING_SHARE * share
        for share in best_play.work:
            yield _PLAYING_SHARE + (1 - _PLAYING_SHARE) * share
        board_tracks: list[BoardTrack] = [
            InputTrack(board, moves, len(best_play.plan.colours)),
            PlanTrack(best_play, board.score),
        ]
        if self._walkthrough:
            board_tracks.append(AlgorithmTrack(self._walkthrough, board.score))
        elif board.layout.colours:
            board_tracks.append(AlgorithmTooLong(best_play, board_tracks[0].track))
        self._board_tracks = {board_track.track.id: board_track for board_track in board_tracks}

    def _find(self, position: Position) -> tuple[BoardTrack, Position]:
        """The nearest real position and its track. Finishes the run first if that is needed."""
        self.advance(float("inf"))
        if position.track not in self._board_tracks:
            position = Position()
        board_track = self._board_tracks[position.track]
        return board_track, Position(
            position.track, max(0, min(position.step, len(board_track.track.tones)))
        )

    def _history(self, position: Position) -> History:
        board_track, position = self._find(position)
        return History(self._input.layout, board_track.gone_at, position.step)

    def _look(self, position: Position, x: int, y: int) -> Spot | None:
        history = self._history(position)
        if not history.layout.contains(x, y):
            return None
        piece = history.piece_at(x, y)
        return Spot(x, y, piece, [] if piece else [history.look(x, y, way) for way in DIRECTIONS])

    def _story(self, position: Position, colour: int) -> Story | None:
        if not 1 <= colour <= self._input.layout.colours:
            return None
        return tell_story(self._history(position), self._best_play.plan, colour)

    def _still_to_go(self, position: Position) -> Iterator[int]:
        """Removals never block, so the plan still works with the pairs that have gone left out."""
        return filter(self._history(position).has, self._best_play.plan.colours)

    def _hint(self, position: Position) -> Story | None:
        """A pair that can go now, if any can."""
        return self._story(position, next(self._still_to_go(position), 0))

    def _play(
        self, position: Position, x: int, y: int, first: Direction, second: Direction
    ) -> Edit:
        step = self._input_step(position)
        return self._editor().replace_moves(step, step, [Move(x, y, first, second)])

    def _play_best(self, _: Position) -> Edit:
        """Add the rest of a best play after the last move."""
        end = len(self._input.moves)
        moves = list(map(self._best_play.plan.move, self._still_to_go(Position(step=end))))
        if not moves:
            return Edit([], Position(step=end))
        return self._editor().replace_moves(end, end, moves)

    def _cut(self, position: Position) -> Edit:
        step, end = self._input_step(position), len(self._input.moves)
        if step == end:
            raise FrostboardError(Text("No move follows this step.", "这一步之后没有操作。"))
        return self._editor().replace_moves(step, end, [])

    def _editor(self) -> Editor:
        return Editor(self._tokens, self._input)

    def _new_puzzle(self, _: Position, size: int, seed: int) -> str:
        return self._generate("clearable", size, seed)

    def _input_step(self, position: Position) -> int:
        _, position = self._find(position)
        if position.track != INPUT_TRACK:
            raise FrostboardError(
                Text('Switch to the "Moves" track to play.', "请先切换到“玩家操作”再下棋。")
            )
        return position.step
