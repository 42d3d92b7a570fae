"""Messages are written in both languages at once, so what can go wrong is a wrong half."""

import ast
import re

from builder.paths import ROOT

CHINESE = re.compile(r"[\u4e00-\u9fff]")
ENGLISH_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
NAMES = re.compile(r"`[^`]*`|Frostboard|Python|Enter|Shift|Esc")
JS_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`"""
JS_MESSAGE = re.compile(rf"\b(?:say|text)\(\s*({JS_STRING}),\s*({JS_STRING}),?\s*\)")
JSX_WORDS = re.compile(
    r"""<[a-zA-Z][^<>{}]*>([^<>{}();=]+)</|(?:label|title|placeholder|alt)="([^"]*)\""""
)


def front_end(pattern):
    folders = [f for f in (ROOT / "web").iterdir() if f.is_dir() and f.name != "node_modules"]
    return [(p.name, p.read_text("utf-8")) for folder in folders for p in folder.rglob(pattern)]


def literal_words(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return " ".join(part.value for part in parts if isinstance(part, ast.Constant))


def messages():
    for path in (ROOT / "py").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text" and node.args:
                yield path.name, *map(literal_words, node.args)
    for name, source in front_end("*.js*"):
        for halves in JS_MESSAGE.findall(source):
            yield name, *(re.sub(r"\$\{[^}]*\}", "", half[1:-1]) for half in halves)


def has_english(words):
    return ENGLISH_WORD.search(NAMES.sub("", words))


def test_no_message_lacks_a_translation():
    found = list(messages())
    assert len(found) > 300
    assert "traps.py" in {name for name, *_ in found}
    assert [m for m in found if has_english(m[1]) and not CHINESE.search(m[2])] == []


def test_no_component_speaks_one_language_only():
    bare = [
        (name, words)
        for name, source in front_end("*.jsx")
        for words in map("".join, JSX_WORDS.findall(source))
        if (has_english(words) or CHINESE.search(words)) and "://" not in words
    ]
    assert bare == []
