"""Checking a pasted output, and the built-in wrong solutions, for the page."""

from typing import NamedTuple

from frostboard import checking
from frostboard.app.registry import find_checker
from frostboard.checking.notes import share_note
from frostboard.core.messages import Text
from frostboard.core.programs import Demo


class Checked(NamedTuple):
    judgement: checking.Judgement
    note: Text  # for a shared link


def check(problem_id: str, text: str, output: str) -> Checked:
    judgement = checking.check(find_checker(problem_id), text, output)
    return Checked(judgement, share_note(judgement.headline, judgement))


def demos(problem_id: str) -> list[Demo]:
    return list(find_checker(problem_id).demos())
