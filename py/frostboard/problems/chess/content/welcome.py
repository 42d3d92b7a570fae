"""The board that a first visit opens on. Apart from the gallery, since start-up waits for it."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position

from .setups import drawn_input

START_HERE = Text("Start here", "从这里开始")

_BOARD = """
    ..f.c.a..
    .f..e..h.
    d.i...b.d
    .c.g.a.k.
    e.b...l.h
    .i..g..j.
    ..k.l.j..
"""


def welcome() -> Example:
    return Example(
        "welcome",
        START_HERE,
        Text("Twelve pairs", "十二对棋子"),
        Text("Watch six moves, then clear the rest yourself.", "先看六次操作，剩下的由你来消。"),
        drawn_input(_BOARD, "1 6 D R, 4 5 D L, 3 5 L R, 1 2 D R, 6 7 D R, 5 5 D R"),
        Position(),
    )
