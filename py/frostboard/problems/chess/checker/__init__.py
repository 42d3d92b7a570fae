"""Judges and stresses solutions to pair elimination."""

from frostboard.checking.checker import Checker

from ..content.course import MODEL
from ..content.rules import RULES
from .case import read_case
from .demos import demos
from .inputs import stress_inputs, traps
from .testset import groups
from .topics import TOPICS

CHECKER = Checker(read_case, traps, stress_inputs, demos, RULES, TOPICS, groups, MODEL.python)
