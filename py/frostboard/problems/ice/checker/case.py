"""An ice-house input as the shared checking code sees it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import dropwhile

from frostboard.checking.checker import Mismatch, Reduction, Subtask
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.lines import count_lines, differing_parts, split_lines
from frostboard.core.messages import Text, plural
from frostboard.core.run import Position

from ..engine.input import LIMIT, Gather, Input
from ..engine.lines import Line, LineKind
from ..engine.outcomes import RoofLaid
from ..engine.parsing import parse
from ..engine.simulation import Simulation, play
from .comparing import Transcript, compare, line_pair, read_line, transcripts
from .events import OPEN_RULES, circumstances, rule_at_stake, rules_reached
from .explaining import explain
from .reductions import Rewrite, changes
from .sketch import Sketch, within_bounds
from .subtasks import first_subtask, first_to_print

_FIRST_LINES = 3


class HouseCase:
    undefined = False

    def __init__(self, source: Input, sketch: Sketch) -> None:
        """`sketch` is the same input, but for any padding."""
        self._input, self._sketch = source, sketch

    @cached_property
    def _simulation(self) -> Simulation:
        return play(self._input)

    @cached_property
    def _transcripts(self) -> list[Transcript]:
        return transcripts(self._simulation)

    @cached_property
    def text(self) -> str:
        return str(self._input)

    @property
    def size(self) -> Text:
        count = len(self._input.commands)
        return Text(plural(count, "command"), f"{count} 条指令")

    @cached_property
    def weight(self) -> tuple[int, ...]:
        return self._sketch.weight()

    @property
    def freak(self) -> bool:
        """A house one square wide, or a roof on no wall at all."""
        footprint, substeps = self._input.site.footprint, self._simulation.substeps
        is_bare = any(isinstance(substep, RoofLaid) and substep.height == 0 for substep in substeps)
        return is_bare or min(footprint.rows, footprint.columns) == 1

    @property
    def is_open(self) -> bool:
        return bool(self._simulation.other_readings)

    @property
    def is_within_bounds(self) -> bool:
        return within_bounds(self._sketch.to_input())

    @property
    def end(self) -> Position:
        return Position(step=len(self._input.commands))

    def cut_after(self, step: int) -> "HouseCase":
        return read_case(str(Input(self._input.site, self._input.commands[:step])))

    def rules_reached(self, output: str) -> set[str]:
        return rules_reached(self._simulation)

    def compare(self, output: str) -> list[Mismatch]:
        found = _lines(output)
        transcript, slips, parting = compare(self._transcripts, found)
        expected = transcript.lines
        # One slip, such as a space after each comma, is one fault on however many lines.
        first_slips = {
            differing_parts(expected[line], found[line])[1:]: line for line in reversed(slips)
        }
        mismatches = [Mismatch(slip, line=line, is_slip=True) for slip, line in first_slips.items()]
        mismatches.sort(key=lambda mismatch: mismatch.line or 0)
        if parting is not None:
            mismatches.append(self._parting(transcript, found, parting))
        elif transcript.other:
            point, line = transcript.other.point, compare(self._transcripts[:1], expected).parting
            mismatches.append(Mismatch(point, Verdict.OTHER_READING, line, OPEN_RULES[point]))
        return mismatches

    def _parting(self, transcript: Transcript, found: list[str], index: int) -> Mismatch:
        if index == 0 and not any(map(read_line, found[:_FIRST_LINES])):
            return Mismatch("no line of the judge's", line=0)  # whatever the input, so one fault
        ours, theirs = line_pair(transcript.lines, found, index)
        expected = None if ours is None else transcript.printed[index].line
        line = None if theirs is None else read_line(theirs)
        too_high = bool(expected and line and line.numbers > expected.numbers)
        symptom = (expected and expected.kind, line.kind if line else theirs is not None, too_high)
        if ours is None and not (line and transcript.outcomes):  # debugging output, perhaps
            return Mismatch(symptom, line=index)
        rule = rule_at_stake(transcript, index, line)
        return Mismatch(
            symptom, line=index, rule=rule, circumstances=circumstances(transcript.up_to(index))
        )

    def answers(self, output: str) -> list[Line | str]:
        return [read_line(line) or line for line in _lines(output)]

    def explain(self, output: str, mismatch: Mismatch | None) -> Judgement:
        return explain(
            self._simulation, self._transcripts, _lines(output), count_lines(output), mismatch
        )

    def subtask(self, mismatch: Mismatch) -> Subtask | None:
        """Of the input up to the failing command. None if the judge would hold no such input."""
        if not self.is_within_bounds:
            return None
        footprint, ours, line = self._input.site.footprint, self._transcripts[0], mismatch.line
        if mismatch.rule is None and line is not None and line < len(ours.printed):
            return first_to_print(footprint, ours.up_to(line)[-1])
        return first_subtask(
            footprint, self._simulation.outcomes[: self._commands_needed(mismatch)]
        )

    def _commands_needed(self, mismatch: Mismatch) -> int | None:
        """None for all. Each command before the roof prints one line."""
        line = mismatch.line
        return line + 1 if line is not None and line < len(self._simulation.steps) else None

    def reductions(self, mismatch: Mismatch) -> Sequence[Iterable[Reduction]]:
        count = len(self._input.commands)
        spare = count - (self._commands_needed(mismatch) or count)
        passes = changes(self._sketch, max(1, len(self._sketch.body) - spare))
        # The symptom of a parting begins with the kind of our line.
        kind = mismatch.symptom[0] if isinstance(mismatch.symptom, tuple) else None
        return [[partial(self._candidates, change, kind) for change in each] for each in passes]

    def _candidates(self, change: Rewrite, kind: object) -> Iterator["HouseCase"]:
        """An input that does not print the line that went wrong is not worth a run."""
        may_grow = self.freak or self.is_open
        for sketch in change():
            if not may_grow and sketch.weight() >= self.weight:
                continue
            if within_bounds(source := sketch.to_input()):
                case = HouseCase(source, sketch)
                kinds = (line.kind for each in case._transcripts for line, _ in each.printed)
                if not isinstance(kind, LineKind) or kind in kinds:
                    yield case


def _lines(output: str) -> list[str]:
    """The first lines only: a longer output has gone wrong well before their end."""
    return split_lines(output, 2 * LIMIT.commands)


def read_case(text: str) -> HouseCase:
    source = parse(text)
    body = tuple(dropwhile(lambda command: command == Gather(), source.commands[:-1]))
    return HouseCase(source, Sketch(source.site, 0, body + source.commands[-1:]))
