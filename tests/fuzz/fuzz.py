"""Fuzzes one reader with atheris: `python tests/fuzz/fuzz.py ice|chess|link|output|source SECONDS`.

Any result other than a value or a FrostboardError is a fault.
"""

import contextlib
import json
import sys
import tempfile
import zlib
from base64 import b32encode
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["frostboard"]):
    from frostboard import FrostboardError
    from frostboard.app.bridge import checking, habits
    from frostboard.app.bridge.documents import identify
    from frostboard.app.bridge.encoding import encode
    from frostboard.app.links import make_lesson_link, make_link, make_short_link, read_lesson
    from frostboard.app.registry import PROBLEMS, find_problem, solve
    from frostboard.app.state import State
    from frostboard.core.run import Position
    from frostboard.core.tokens import decode

    EXAMPLES = {name: find_problem(name).examples() for name in PROBLEMS}

SHORTEST = {name: min((each.text for each in EXAMPLES[name]), key=len) for name in EXAMPLES}
PROGRAMS = Path(__file__).parents[1] / "tracing/styles"


def read_input(problem, data):
    text = decode(data)
    identify(text)
    output = solve(problem, text).output
    run = find_problem(problem).new_run()
    run.load(text)
    while run.advance(1) < 1:
        pass
    assert run.summary().tracks[0].output == output
    encode(run.frame(Position(step=len(data) % 40)))


def read_links(data):
    # Mutations would never pass the checksum, so the bytes are also tried as a link's content.
    packed = zlib.compress(data, wbits=-15) + zlib.crc32(data).to_bytes(4)
    payload = b32encode(packed).decode().rstrip("=")
    for link in (data.decode(errors="replace"), f"#z=1-{payload}", f"#z=2-{payload}"):
        identify(link)
        with contextlib.suppress(FrostboardError):
            lesson = read_lesson(link)
            json.loads(encode(lesson)[0], parse_constant=lambda name: 1 / 0)
            make_lesson_link(lesson)
            make_short_link(lesson)


def read_output(data):
    for problem, text in SHORTEST.items():
        encode(checking.check(problem, text, decode(data, "replace")))


def read_source(data):
    source, _, log = decode(data, "replace").partition("\f")
    for language in ("cpp", "python"):
        encode(habits.review(source, language, log, "ice"))


def seeds(target):
    if target == "output":
        outputs = [solve(problem, text).output for problem, text in SHORTEST.items()]
        return [*outputs, "1\n1\n1 2 L R\n", f"```\n{outputs[0]}```\n请按任意键继续. . ."]
    if target == "source":
        log = "\fsolution.cpp:3:5: error: use of undeclared identifier 'x'"
        return [path.read_text("utf-8")[:2000] + log for path in PROGRAMS.glob("*_*.*")]
    if target in EXAMPLES:
        return [example.text for example in EXAMPLES[target] if len(example.text) < 3000]
    note = {"start": 0, "end": 1, "stage": 0, "text": {"en": "a", "zh": "甲"}}
    fields = {"problem": "ice", "position": {"step": 1}, "view": {"zoom": 1.5}, "notes": [note]}
    notes = [{**note, "track": "plan", "step": 2}, {**note, "waiting": "MAKE_ROOF"}]
    chapters = [{**fields, "bytes": 1}, {"problem": "chess", "notes": notes, "bytes": 3}]
    lesson = {"title": note["text"], "current": 1, "chapters": chapters}
    return [
        json.dumps(lesson) + "\n41 3",
        "#p=chess&example=ring&track=plan&step=2&stage=1&guess=1",
        "看这个：[a](https://example.org/#example=frost)。",
        make_link(State("ice", "4 5")),
        "#p=chess&text=1%203&step=2",
        json.dumps(fields) + "\n4",
    ]


def main(target, seconds):
    def try_one(data):
        with contextlib.suppress(FrostboardError):
            if target in EXAMPLES:
                read_input(target, data)
            else:
                {"link": read_links, "output": read_output, "source": read_source}[target](data)

    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds(target)):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        options = [f"-max_total_time={seconds}", "-max_len=3000", "-timeout=30", "-seed=1"]
        atheris.Setup([sys.argv[0], corpus, *options, "-artifact_prefix=.cache/"], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
