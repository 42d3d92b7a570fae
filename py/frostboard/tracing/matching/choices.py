"""The match as the user sees it, and their corrections to it."""

from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.tracing.alignment.bindings import Binding, Form, Layout
from frostboard.tracing.truth import Quantity

from .scoring import Match, plain_layouts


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
    quantity: Quantity, match: Match, binding: Binding | None, *, is_chosen: bool
) -> Matched:
    options = [
        Option(name, [text for text in _layouts(quantity, each) if text])
        for name, each in _options(match).items()
    ]
    choice = binding and Choice(binding.source.name, binding.layout.written(quantity.axes))
    return Matched(quantity.id, quantity.name, choice, is_chosen, options)


def chosen_binding(quantity: Quantity, match: Match, choice: Choice) -> Binding | None:
    if (binding := _options(match).get(choice.variable)) is None:
        return None
    return binding._replace(layout=_layouts(quantity, binding).get(choice.layout, binding.layout))


def _options(match: Match) -> dict[str, Binding]:
    options: dict[str, Binding] = {}
    for binding in match.options:
        options.setdefault(binding.source.name, binding)
    return options


def _layouts(quantity: Quantity, binding: Binding) -> dict[str, Layout]:
    axes, source = len(quantity.axes), binding.source
    is_plain = source.form is not Form.VALUES and source.form.axes(source.path) == axes
    layouts = [binding.layout, *(plain_layouts(axes) if is_plain else ())]
    return {layout.written(quantity.axes): layout for layout in layouts}
