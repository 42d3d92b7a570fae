"""Judges and stresses solutions to pair elimination."""

from frostboard.checking.checker import Checker
from frostboard.problems.chess.checker.case import read_case
from frostboard.problems.chess.checker.demo import DEMO
from frostboard.problems.chess.checker.inputs import stress_inputs
from frostboard.problems.chess.content.guide import RULES
from frostboard.problems.chess.content.traps import TRAPS

CHECKER = Checker(read_case, lambda: TRAPS, stress_inputs, DEMO, RULES)
