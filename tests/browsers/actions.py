"""Presses as WebDriver's actions, which Firefox and WebKit both take."""

_KEYS = {
    "Backspace": "\ue003",
    "Enter": "\ue006",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "PageUp": "\ue00e",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowRight": "\ue014",
}


def pointer_actions(x, y, kind):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}]


def key_actions(chords):
    steps = []
    for chord in chords:
        keys = [_KEYS.get(name, name) for name in chord.split("+")]
        steps += [{"type": "keyDown", "value": key} for key in keys]
        steps += [{"type": "keyUp", "value": key} for key in reversed(keys)]
    return [{"type": "key", "id": "keyboard", "actions": steps}]
