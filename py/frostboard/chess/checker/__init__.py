"""Judges and stresses solutions to pair elimination."""

from frostboard.checking.checker import Checker
from frostboard.chess.checker.case import read_case
from frostboard.chess.checker.demo import DEMO
from frostboard.chess.checker.inputs import stress_inputs
from frostboard.chess.checker.traps import traps

CHECKER = Checker(read_case, traps, stress_inputs, DEMO)
