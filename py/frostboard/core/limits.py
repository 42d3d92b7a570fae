"""How large any text may be: an input, an output, or what a link carries."""

from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

MAX_TEXT_BYTES = 64 * 2**20
# The largest board fits even with each of its values on a line of its own.
MAX_LINES = 8_100_000
TOO_LARGE = Text("The input is larger than 64 MB, which is the limit.", "输入超过了 64 MB 的上限。")
TOO_MANY_LINES = Text(
    f"The text has more than {MAX_LINES:,} lines, blank ones included, which is the limit.",
    f"文本超过了 {MAX_LINES} 行的上限（空行也算在内）。",
)


def check_size(size: int) -> None:
    """Refuse an oversized file before it is read."""
    if size > MAX_TEXT_BYTES:
        raise FrostboardError(TOO_LARGE)


def has_too_many_lines(text: str) -> bool:
    if len(text) <= MAX_LINES:
        return False
    return text.count("\n") + text.count("\r") - text.count("\r\n") > MAX_LINES


def check_text(text: str) -> None:
    check_size(len(text))
    if has_too_many_lines(text):
        raise FrostboardError(TOO_MANY_LINES)
