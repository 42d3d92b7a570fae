"""What release 1.0 made. Its files are never edited: a later release adds a folder of its own."""

import json
from pathlib import Path

from frostboard.app.links import read_link

FOLDER = Path(__file__).parent / "1.0"


def load(name):
    return json.loads((FOLDER / name).read_text("utf-8"))


def state_of(link):
    """What a link holds, in the shape of the frozen records."""
    state = read_link(link)
    return {
        "problem": state.problem,
        "text": state.text,
        "position": [state.position.track, state.position.step, state.position.substep],
        "view": dict(state.view),
        "notes": [[n.start, n.end, n.substep, n.text.en, n.text.zh] for n in state.notes],
    }
