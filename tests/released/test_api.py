"""A program written against release 1.0. It uses public names alone, and passes there too."""

import json
from pathlib import Path

import pytest

import frostboard
from frostboard import Answer, FrostboardError, InputError, link, solve_chess, solve_ice

FROZEN = json.loads((Path(__file__).parent / "1.0/commands.json").read_text("utf-8"))
FILES = FROZEN["files"]


def test_the_public_names():
    names = {"Answer", "FrostboardError", "InputError", "link", "solve_chess", "solve_ice"}
    assert names <= set(frostboard.__all__)


def test_answers():
    answer = solve_ice(FILES["ice.in"])
    assert isinstance(answer, Answer)
    assert answer == solve_ice(text=FILES["ice.in"])
    assert answer.output == FILES["ice.out"]
    assert solve_chess(FILES["board.in"]).output == FILES["board.out"]
    assert solve_chess(text=FILES["board.in"], plan=False).is_open is False
    assert solve_chess(FILES["open.in"]).is_open is True
    assert solve_chess(FILES["pair.in"], plan=True).output == "0\n1\n1 2 L R\n"


def test_links():
    text = FILES["board.in"]
    assert link("chess", text).startswith("http://127.0.0.1:8000/#z=1-")
    assert link("chess", text) == link(problem="chess", text=text, step=0, base=None)
    assert link("chess", text, step=2) != link("chess", text)
    assert link("ice", FILES["ice.in"], base="https://example.org/f/").startswith(
        "https://example.org/f/#z=1-"
    )


@pytest.mark.parametrize(
    ("call", "place"),
    [
        (lambda: solve_ice(FILES["ice.in"].replace("MAKE_ICE", "MAKE_ISE")), (9, 1)),
        (lambda: solve_chess(FILES["faulty.in"]), (3, 7)),
        (lambda: link("chess", FILES["faulty.in"]), (3, 7)),
    ],
)
def test_a_faulty_input_has_a_place_and_a_message(call, place):
    with pytest.raises(InputError) as raised:
        call()
    error = raised.value
    assert isinstance(error, FrostboardError)
    assert (error.line, error.column) == place
    assert str(error) == error.message.en != error.message.zh


def test_anything_refused_is_a_value_error():
    assert issubclass(FrostboardError, ValueError)
    with pytest.raises(FrostboardError):
        link("go", FILES["board.in"])
