"""What to ask a class before each command, and before each substep of the roof."""

from itertools import product, takewhile
from typing import assert_never

from frostboard.core.messages import Text, plural
from frostboard.core.quiz import (
    CHOICES,
    OPEN_QUESTION,
    WHAT_HAPPENS,
    Question,
    among,
    numbers_around,
    roll,
)

from ..engine import outcomes as did
from ..engine.house import DOOR_HEIGHT, RING, Cell, Square, Zone
from ..engine.input import DIRECTIONS, Barrage, Command, Put, Remove
from ..engine.outcomes import Outcome, Refusal
from ..engine.simulation import Simulation
from ..engine.world import FULL_FROST, World
from .explanations import blocks

_PLACED = {
    Zone.SIDE: Text("It becomes part of the wall", "放下了，成为墙的一部分"),
    Zone.FLOOR: Text("It is placed, but inside the house", "放下了，但在屋内"),
    Zone.OUTSIDE: Text("It is placed, but off the plan", "放下了，但在房屋范围之外"),
}
_NO_STOCK = Text("Refused: she has no block", "失败：她没有冰砖")
_CANNOT_PUT = Text("Refused: it cannot go there", "失败：那里不能放")
_SIZES = (
    Text("Yes, it is big enough", "够大"),
    Text("No: only the walls are too low", "不够：只是墙太矮"),
    Text("No: only a floor is lacking", "不够：只是屋内没有地面"),
    Text("No: low walls, and no floor", "不够：墙太矮，也没有地面"),
)
_SUPPORTS = (
    Text("Everything stays up", "全都稳稳当当"),
    Text("Loose wall blocks go back to stock", "悬空的墙砖回到库存"),
    Text("Loose wall blocks fall and break", "悬空的墙砖掉落摔碎"),
    Text("The roof comes down", "屋顶塌了"),
)
_REPAIRS = (
    Text("Nothing: wall and doorway are ready", "不用做什么：墙和门洞都是现成的"),
    Text("Only cut a door", "只需开门"),
    Text("Only mend the wall", "只需补墙"),
    Text("Mend the wall and cut a door", "既要补墙，又要开门"),
)
_VERDICTS = (
    Text("Yes, it is perfect", "完美"),
    Text("No, only because of the door", "不完美，只因为门"),
    Text("No, only because of strays or holes", "不完美，只因为有多余冰砖或缺口"),
    Text("No, for both reasons", "不完美，两个原因都有"),
)


def ask_about(simulation: Simulation, stop: int) -> Question:
    """About the outcome that leads to a stop, counted from 1."""
    number = stop - len(simulation.steps)
    if number > 0 and any(
        other.substeps[: number - 1] == simulation.substeps[: number - 1]
        and other.substeps[:number] != simulation.substeps[:number]
        for other in simulation.other_readings
    ):
        return OPEN_QUESTION
    command = simulation.input.commands[min(stop, simulation.played) - 1]
    world = simulation.seek(stop - 1)
    return _ask(world, command, simulation.outcome(stop), (stop, str(command), world.stock))


def _ask(world: World, command: Command, outcome: Outcome, seed: object) -> Question:
    """`world` is as it was before."""
    match outcome:
        case did.Froze():
            assert isinstance(command, Barrage)
            return _barrage(world, command, outcome, seed)
        case did.Gathered():
            return _gathering(world, outcome, seed)
        case did.Placed() | did.Removed() | did.Refused():
            assert isinstance(command, Put | Remove)
            ask = _placing if isinstance(command, Put) else _removal
            return ask(world, command.cell, outcome, seed)
        case did.RoofLaid():
            return _roof(world, outcome, seed)
        case did.SizeChecked():
            faults = (outcome.height < DOOR_HEIGHT) + 2 * (world.site.footprint.floor_area == 0)
            return Question(Text("Is the house big enough?", "小屋够大吗？"), _SIZES, faults)
        case did.StraysCleared():
            return _strays(world, outcome, seed)
        case did.SupportChecked():
            prompt = Text("With the strays gone, what happens?", "多余冰砖拿走后，会怎样？")
            return Question(prompt, _SUPPORTS, 3 if outcome.failed else int(bool(outcome.loose)))
        case did.DoorChosen():
            return _door(outcome, seed)
        case did.WallRepaired(door=door):
            work = (door.gaps < DOOR_HEIGHT) + 2 * (door.bill > 0)
            return Question(Text("What is left to do?", "还需要做什么？"), _REPAIRS, work)
        case did.CornersRepaired(delta=delta):
            mistakes = (world.stock, abs(world.stock - len(delta.added)), len(delta.added))
            prompt = Text("How many blocks does she end with?", "她最后剩下几块冰砖？")
            return among(prompt, numbers_around(delta.stock, mistakes, seed), delta.stock, _blocks)
        case did.Judged():
            tidy = outcome.nothing_inside and outcome.nothing_outside
            whole = outcome.wall_ok and outcome.corners_ok
            faults = (not (outcome.door_ok and outcome.central)) + 2 * (not (tidy and whole))
            return Question(Text("Is the house perfect?", "小屋完美吗？"), _VERDICTS, faults)
    assert_never(outcome)


def _blocks(count: int) -> Text:
    return Text(blocks(count), f"{count} 块")


def _barrage(world: World, barrage: Barrage, outcome: did.Froze, seed: object) -> Question:
    count = len(outcome.delta.frost)
    down, across = DIRECTIONS[barrage.direction]
    reach = range(min(barrage.strength, world.site.size) + 1)
    line = [(barrage.row + down * k, barrage.column + across * k) for k in reach]
    through_blocks = [s for s in line if world.on_field(*s) and (*s, 0) not in world.blocks]
    mistakes = (
        len(outcome.path),
        sum(world.frost_at(square) < FULL_FROST for square in through_blocks),
        len(list(takewhile(lambda square: square not in outcome.full, outcome.path))),
        len(line),
    )
    return among(
        Text("How many squares gain frost?", "有几格的冷冻度会增加？"),
        numbers_around(count, mistakes, seed),
        count,
        lambda number: Text(plural(number, "square"), f"{number} 格"),
    )


def _gathering(world: World, outcome: did.Gathered, seed: object) -> Question:
    stock = outcome.delta.stock
    mistakes = (world.stock + sum(map(bool, world.frost)), len(outcome.delta.frost), world.stock)
    prompt = Text("How many blocks will she have?", "之后她一共有几块冰砖？")
    return among(prompt, numbers_around(stock, mistakes, seed), stock, _blocks)


def _placing(world: World, cell: Cell, outcome: Outcome, seed: object) -> Question:
    zone = world.site.footprint.zone(*cell[:2])
    truth = _PLACED[Zone.SIDE if zone in RING else zone]
    left_out = [words for words in _PLACED.values() if words != truth][roll(seed, 2)]
    choices = [words for words in (*_PLACED.values(), _CANNOT_PUT, _NO_STOCK) if words != left_out]
    if isinstance(outcome, did.Refused):
        truth = _NO_STOCK if outcome.reason is Refusal.NO_STOCK else _CANNOT_PUT
    return Question(WHAT_HAPPENS, choices, choices.index(truth))


def _removal(world: World, cell: Cell, outcome: Outcome, seed: object) -> Question:
    fallen = len(outcome.fallen) if isinstance(outcome, did.Removed) else None
    above = sum(other[:2] == cell[:2] and other[2] > cell[2] for other in world.blocks)
    higher = sum(other[2] > cell[2] for other in world.blocks)
    counts = numbers_around(fallen or above or 1, (above, higher), seed, count=2, least=1)

    def words(count: int | None) -> Text:
        if count is None:
            return Text("Refused: no block is there", "失败：那里没有冰砖")
        if count == 0:
            return Text("It comes out, and nothing breaks", "拿走了，没有冰砖摔碎")
        return Text(f"It comes out, and {blocks(count)} will break", f"拿走了，摔碎 {count} 块")

    return among(WHAT_HAPPENS, [0, *counts, None], fallen, words)


def _roof(world: World, outcome: did.RoofLaid, seed: object) -> Question:
    plan, price = world.site.footprint, len(outcome.cells)
    area = plan.rows * plan.columns
    mistakes = (area, plan.floor_area, area - plan.floor_area)

    def words(count: int) -> Text:
        if count > world.stock:
            return Text(f"{blocks(count)}: more than she has", f"{count} 块，库存不够")
        return Text(f"{blocks(count)}: she can pay", f"{count} 块，库存够用")

    prompt = Text("What does the roof cost?", "铺屋顶要用几块冰砖？")
    return among(prompt, numbers_around(price, mistakes, seed), price, words)


def _strays(world: World, outcome: did.StraysCleared, seed: object) -> Question:
    inside, outside = len(outcome.inside), len(outcome.outside)
    zones = [world.site.footprint.zone(*cell[:2]) for cell in outcome.outside]
    # The usual mistake is to go by the square alone, and so to misplace what is above the roof.
    insides = numbers_around(inside, [inside + zones.count(Zone.FLOOR)], seed, count=2)
    outsides = numbers_around(outside, [zones.count(Zone.OUTSIDE)], (seed, "outside"), count=2)
    return among(
        Text("How many strays does she clear?", "要清理几块多余冰砖？"),
        list(product(insides, outsides)),
        (inside, outside),
        lambda pair: Text(
            "{} inside, {} outside".format(*pair), "屋内 {} 块，屋外 {} 块".format(*pair)
        ),
    )


def _door(outcome: did.DoorChosen, seed: object) -> Question:
    best = outcome.door or outcome.sites[0]
    # A site that ties with the chosen one is not wrong, so it is not offered.
    worse = [site for site in outcome.sites if (site.gaps, site.bill) != (best.gaps, best.bill)]
    worse.sort(key=lambda site: (-site.gaps, roll((seed, site.square), 64)))
    squares: list[Square | None] = [*sorted(site.square for site in [best, *worse][: CHOICES - 1])]
    return among(
        Text("Where does the door go?", "门会开在哪里？"),
        [*squares, None],
        outcome.door and outcome.door.square,
        lambda square: (
            Text(f"At {square}", f"开在 {square}")
            if square
            else Text("Nowhere: she cannot pay for the wall", "开不成：冰砖不够补墙")
        ),
    )
