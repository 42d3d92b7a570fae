"""Judges and stresses solutions to the ice house."""

from frostboard.checking.checker import Checker
from frostboard.problems.ice.checker.case import read_case
from frostboard.problems.ice.checker.demo import DEMO
from frostboard.problems.ice.checker.inputs import stress_inputs
from frostboard.problems.ice.content.guide import RULES
from frostboard.problems.ice.content.traps import TRAPS

CHECKER = Checker(read_case, lambda: TRAPS, stress_inputs, DEMO, RULES)
