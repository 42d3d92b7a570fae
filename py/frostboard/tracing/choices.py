"""The match as the user sees it, and their corrections to it."""

from typing import NamedTuple

from frostboard.core.messages import Text

from .matching import Match, plain_layouts
from .readings import Form, Layout, Reading
from .truth import Quantity


class Choice(NamedTuple):
    """One of `Matched.options`. A variable that is not among them, such as "", stands for none."""

    variable: str
    layout: str = ""


class Option(NamedTuple):
    variable: str
    layouts: list[str]  # the likeliest first; none for a single number


class Matched(NamedTuple):
    quantity: str
    name: Text
    choice: Choice | None  # None where nothing is certain
    is_chosen: bool  # by the user
    options: list[Option]


def matched(
    quantity: Quantity, match: Match, reading: Reading | None, *, is_chosen: bool
) -> Matched:
    options = [
        Option(name, [text for text in _layouts(quantity, each) if text])
        for name, each in _options(match).items()
    ]
    choice = reading and Choice(reading.source.name, reading.layout.written(quantity.axes))
    return Matched(quantity.id, quantity.name, choice, is_chosen, options)


def chosen_reading(quantity: Quantity, match: Match, choice: Choice) -> Reading | None:
    if (reading := _options(match).get(choice.variable)) is None:
        return None
    return reading._replace(layout=_layouts(quantity, reading).get(choice.layout, reading.layout))


def _options(match: Match) -> dict[str, Reading]:
    options: dict[str, Reading] = {}
    for reading in match.options:
        options.setdefault(reading.source.name, reading)
    return options


def _layouts(quantity: Quantity, reading: Reading) -> dict[str, Layout]:
    axes, source = len(quantity.axes), reading.source
    is_plain = source.form is not Form.VALUES and source.form.axes(source.path) == axes
    layouts = [reading.layout, *(plain_layouts(axes) if is_plain else ())]
    return {layout.written(quantity.axes): layout for layout in layouts}
