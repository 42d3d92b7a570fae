"""The true stock, frost and blocks, to compare with a recorded program's variables."""

import re
from collections.abc import Sequence
from functools import cached_property

from frostboard.core.messages import Text
from frostboard.core.run import Position
from frostboard.tracing.truth import Cell, Differing, Expected, Quantity, Series, Stage

from ..engine.input import JUDGE_MAXIMUM, JUDGE_MINIMUM
from ..engine.lines import LineKind
from ..engine.parsing import parse
from ..engine.simulation import play
from ..engine.world import FULL_FROST, Delta
from .comparing import compare, read_line, transcripts
from .probes import probes

STOCK = Quantity("stock", Text("Stock", "库存"))
FROST = Quantity("frost", Text("Frost", "冷冻度"), ("r", "c"), FULL_FROST)
BLOCKS = Quantity("blocks", Text("Blocks", "冰砖"), ("r", "c", "h"), 1)
_STAGE_ENDS = {
    "barrage": LineKind.FROZE,
    "gather": LineKind.GATHERED,
    "put": LineKind.CANNOT_PUT,
    "remove": LineKind.COLLAPSED,
    "roof": LineKind.ROOF_TOO_DEAR,
    "size": LineKind.TOO_SMALL,
    "strays": LineKind.STRAYS_OUTSIDE,
    "support": LineKind.ROOF_FELL,
    "door": LineKind.DOOR_OK,
    "wall": LineKind.WALL_OK,
    "corners": LineKind.CORNERS_OK,
    "perfect": LineKind.PERFECT,
}
_STOCK_TOLD = re.compile(r"HAS (-?\d{1,9}) ")


class HouseTruth:
    def __init__(self, text: str) -> None:
        self._simulation = play(parse(text))
        self._site = self._simulation.input.site
        self._transcripts = transcripts(self._simulation)
        self.commands = self._simulation.played

    @cached_property
    def series(self) -> list[Series]:
        """Outside the judge's sizes, a right program may overrun its arrays."""
        size, height = self._site.size, self._site.height_limit
        if not (JUDGE_MINIMUM.size <= size <= JUDGE_MAXIMUM.size):
            return []
        if not (JUDGE_MINIMUM.height_limit <= height <= JUDGE_MAXIMUM.height_limit):
            return []
        deltas = [step.delta for step in self._simulation.steps]
        stock: list[dict[Cell, int]] = [
            {(): delta.stock} if delta.stock != delta.stock_before else {} for delta in deltas
        ]
        frost: list[dict[Cell, int]] = [
            {at: after for at, _, after in delta.frost} for delta in deltas
        ]
        blocks = [_blocks_changed(delta) for delta in deltas]
        roof = [_blocks_changed(substep.delta) for substep in self._simulation.substeps]
        covered = [
            {cell[:2]: value for cell, value in each.items() if not cell[2]} for each in blocks
        ]
        return [
            Series(STOCK, (), [{}, *stock]),
            Series(FROST, (size, size), [{}, *frost], [{}, *covered]),
            Series(BLOCKS, (size, size, height), [{}, *blocks], substeps=roof),
        ]

    def probes(self) -> list[str]:
        # At this input's size, since a program may index a flat array by row * N + column.
        site = self._site if self.series else None
        return probes(site.size, site.height_limit) if site else probes(*JUDGE_MINIMUM[:2])

    def stage(self, rule: str) -> Stage:
        return Stage(_STAGE_ENDS[rule].value if rule in _STAGE_ENDS else "")

    def answers_among(self, lines: Sequence[str]) -> list[int]:
        """An unknown line is debugging output, unless it stands where a right line is missing."""
        kinds = [read_line(line) for line in lines]
        spare = len(self._transcripts[0].printed) - sum(map(bool, kinds))
        places: list[int] = []
        for place, kind in enumerate(kinds):
            if kind or (spare > 0 and self._stands_in(len(places), kinds[place + 1 : place + 2])):
                spare -= not kind
                places.append(place)
        return places

    def _stands_in(self, index: int, following: Sequence[object]) -> bool:
        """Whether the output goes on as if this right line had been printed."""
        ours = [each.line for each in self._transcripts[0].printed[index : index + 2]]
        return bool(ours) and ours[1:] == following != ours[:1]

    def expected(self, answers: Sequence[str]) -> list[Expected]:
        printed = compare(self._transcripts, list(answers)).transcript.printed
        return [Expected(str(line), self._simulation.position(stop + 1)) for line, stop in printed]

    def bears_out(self, quantity: Quantity, answers: Sequence[str]) -> bool:
        parting = compare(self._transcripts, list(answers)).parting
        return parting is None or parting >= len(self._simulation.steps)

    def told(self, quantity: Quantity, answers: Sequence[str]) -> dict[int, int]:
        building = answers[: len(self._simulation.steps)] if quantity is STOCK else ()
        stocks = enumerate(map(_STOCK_TOLD.search, building), 1)
        return {step: int(found[1]) for step, found in stocks if found}

    def describe(
        self, quantity: Quantity, step: int, variable: str, differing: Sequence[Differing]
    ) -> tuple[Differing, Position, Text]:
        (cell, theirs, ours), others = differing[0], len(differing) - 1
        if quantity is STOCK:
            en = f"is {theirs}, and the stock is {ours}"
            zh = f"是 {theirs}，而库存应为 {ours}"
        elif quantity is FROST:
            en = f"has {theirs} at {cell}, and the frost there is {ours}"
            zh = f"在 {cell} 处是 {theirs}，而那里的冷冻度应为 {ours}"
        elif theirs:
            en, zh = f"has a block at {cell}, where there is none", f"在 {cell} 处多了一块冰砖"
        else:
            en, zh = f"lacks the block at {cell}", f"少了 {cell} 处的冰砖"
        if others:
            en, zh = (
                f"{en} (one of {others + 1} differences)",
                f"{zh}（共有 {others + 1} 处不同）",
            )
        when = (
            Text(f"After command {step}", f"第 {step} 条指令之后")
            if step
            else Text("At the start", "一开始")
        )
        message = Text(f"{when.en} your `{variable}` {en}.", f"{when.zh}，你的 `{variable}` {zh}。")
        return differing[0], Position(step=step), message


def _blocks_changed(delta: Delta) -> dict[Cell, int]:
    return {**dict.fromkeys(delta.added, 1), **dict.fromkeys(delta.removed, 0)}


TRACER = HouseTruth
