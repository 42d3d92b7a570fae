"""An input being played: the outcomes so far, and a world that can be moved among them."""

from frostboard.core.run import Position

from .input import BuildingCommand, Input, MakeRoof, Remove
from .lines import printed
from .outcomes import BuildingOutcome, Outcome, Substep
from .readings import OtherReading, other_readings
from .roof import raise_roof
from .rules import decide
from .ties import Ties
from .world import World


class Simulation:
    """A stop is a building command or a roof substep; `world` stands after `stop` of them."""

    def __init__(self, source: Input) -> None:
        self.input = source
        self.world = World(source.site)
        self.stop = 0
        self.steps: list[BuildingOutcome] = []  # one for each building command played
        self.substeps: list[Substep] = []  # of MAKE_ROOF, once it is played
        self.other_readings: list[OtherReading] = []
        self._ties: Ties | None = None  # after the last of `steps`, wherever `world` stands

    @property
    def played(self) -> int:
        """How many commands have their outcome."""
        return len(self.steps) + bool(self.substeps)

    @property
    def outcomes(self) -> list[Outcome]:
        return [*self.steps, *self.substeps]

    def outcome(self, stop: int) -> Outcome:
        """The outcome that leads to a stop, counted from 1."""
        building = len(self.steps)
        return self.steps[stop - 1] if stop <= building else self.substeps[stop - building - 1]

    def position(self, stop: int) -> Position:
        """Of a stop on the timeline. Any past the roof's last substep is the end."""
        substep = stop - len(self.steps)
        if substep <= 0:
            return Position(step=stop)
        return Position(step=self.played, substep=substep if substep < len(self.substeps) else 0)

    def output(self) -> str:
        return "".join(f"{line}\n" for line in printed(self.outcomes))

    def play_next(self) -> None:
        command = self.input.commands[self.played]
        self.seek(len(self.steps))
        if isinstance(command, MakeRoof):
            self.substeps = raise_roof(self.world)
            self.other_readings = other_readings(self.world, self.substeps)
        else:
            self.steps.append(self._decide(command))

    def _decide(self, command: BuildingCommand) -> BuildingOutcome:
        if self._ties is None:
            if not isinstance(command, Remove):
                return decide(self.world, command)
            self._ties = Ties(self.input.commands, len(self.steps), self.world.blocks)
        outcome = decide(self.world, command, self._ties.cut_off)
        self._ties.follow(outcome.delta.added, outcome.delta.removed)
        return outcome

    def seek(self, stop: int) -> World:
        """Move the world to a stop that has been played."""
        while self.stop > stop:
            self.world.take_back(self.outcome(self.stop).delta)
            self.stop -= 1
        while self.stop < stop:
            self.stop += 1
            self.world.apply(self.outcome(self.stop).delta)
        return self.world

    def replace_commands(self, source: Input) -> None:
        """Take an input on the same site, keeping the outcomes before its first other command."""
        kept = 0
        for old, new in zip(self.input.commands[: len(self.steps)], source.commands, strict=False):
            if old is not new and old != new:
                break
            kept += 1
        self.seek(min(self.stop, kept))
        del self.steps[kept:]
        self.input, self.substeps, self.other_readings = source, [], []
        self._ties = None  # they were worked out from the old input's later commands


def play(source: Input) -> Simulation:
    """Run every command. The world is left at the last stop."""
    simulation = Simulation(source)
    for _ in source.commands:
        simulation.play_next()
    simulation.seek(len(simulation.steps) + len(simulation.substeps))
    return simulation
