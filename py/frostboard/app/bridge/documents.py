"""Links, files and pasted text on their way in and out of the page."""

import re
from dataclasses import dataclass
from typing import Literal

from frostboard.app import links
from frostboard.app.registry import PROBLEM_IDS, find_problem
from frostboard.app.state import State
from frostboard.core.errors import FrostboardError
from frostboard.core.tokens import MAX_TEXT_BYTES, TOO_LARGE, decode

_LINK = re.compile(r"\s*[^\s#]*#(\S*&)?(z|p|text)=\S*\s*")
_SOURCE_CODE = re.compile(
    r"^[ \t]*(#\s*include\b|using namespace\b|(import|from) [a-z_]+\b|def \w+\(|print\()"
    r"|\bmain\s*\(|\binput\(\)",
    re.MULTILINE,
)
_SOURCE_SAMPLE_CHARACTERS = 20_000


@dataclass(frozen=True)
class Identity:
    kind: Literal["link", "source", "input"]
    problem: str | None = None


def identify(text: str) -> Identity:
    """What a pasted or opened text is, and which problem it is for if that is plain."""
    if _SOURCE_CODE.search(text, 0, _SOURCE_SAMPLE_CHARACTERS):
        return Identity("source")
    if "#" in text and _LINK.fullmatch(text):
        return Identity("link")
    return Identity(
        "input", next((p for p in PROBLEM_IDS if find_problem(p).recognises(text)), None)
    )


def check_size(size: int) -> None:
    """Refuse an oversized file before it is read."""
    if size > MAX_TEXT_BYTES:
        raise FrostboardError(TOO_LARGE)


def check_encoding(opening_bytes: list[int]) -> None:
    """Refuse a file that is not UTF-8, with the line and column."""
    decode(bytes(opening_bytes))


def read_link(link: str) -> State:
    return links.read_link(link)


def make_fragment(state: State) -> str:
    return links.make_link(state, base="")
