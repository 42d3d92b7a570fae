"""Runs a Python solution under its changes. checking/changes/trials.py defines the requests."""

import contextlib
import io
import json
import sys
import types
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, compress, repeat
from operator import length_hint
from typing import Any, NoReturn

from .switching import Site, Switched, expression

MOST_STEPS = 1_000_000
MOST_COMPARISONS = 40  # at one site. After that, all its changes count as altering it
MOST_OUTPUT = 1 << 17


class CutOff(BaseException):
    """`except Exception` lets it through."""


def _cut_off() -> NoReturn:
    raise CutOff


class Printed(io.RawIOBase):
    def __init__(self, start: bytes) -> None:
        self.bytes, self._start = bytearray(), start

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        at = len(self.bytes)
        self.bytes += data
        if at > MOST_OUTPUT or not self.bytes.startswith(self._start[at : len(self.bytes)], at):
            _cut_off()
        return len(data)


class Run:
    """With one change made, or with none while some are watched."""

    def __init__(self, program: Switched, trial: dict[str, Any], chosen: int | None) -> None:
        self.altering: list[int] = []
        self._program, self._trial, self._chosen = program, trial, chosen
        self._watched: dict[int, list[int]] = {}  # by site
        self._visits: dict[int, int] = {}
        self._allowed: int = trial["steps"] or MOST_STEPS
        self._left = repeat(True, self._allowed)
        steps = chain(self._left, iter(_cut_off, None))
        self._step = steps.__next__
        self._main = types.ModuleType("__main__")
        self._names = vars(self._main)
        self._names.update(_switches(len(program.sites)))
        self._names.update(
            _fb_chosen=chosen, _fb_reach=self._reach, _fb_value=self._value, _fb_step=self._step
        )
        self._names["_fb_stepping"] = partial(compress, selectors=steps)
        for change in trial["watched"] if chosen is None else [chosen]:
            self._watched.setdefault(program.site_of[change], []).append(change)
            self._names[f"_fb_{program.site_of[change]}"] = True

    @property
    def steps(self) -> int:
        return self._allowed - length_hint(self._left)

    def output(self) -> str | None:
        """None unless the run ended properly."""
        printed = Printed(self._trial["start"].encode())
        streams = {
            "stdin": io.TextIOWrapper(io.BytesIO(self._trial["input"].encode()), "utf-8"),
            "stdout": io.TextIOWrapper(printed, "utf-8", write_through=True),
            "stderr": io.StringIO(),
        }

        def open_stream(file: object, mode: str = "r", *_: object, **__: object) -> object:
            stream = streams["stdin" if file in (0, "/dev/stdin") else "stdout"]
            return stream.buffer if "b" in mode else stream

        self._names["open"] = open_stream
        kept, main = {name: getattr(sys, name) for name in streams}, sys.modules["__main__"]
        vars(sys).update(streams)
        sys.modules["__main__"] = self._main
        try:
            exec(self._program.code, self._names)
            sys.stdout.flush()
        except (Exception, CutOff, SystemExit) as error:
            link = error.__traceback__
            while link:  # freeing a long chain at once overflows the browser's stack
                link.tb_next, link = None, link.tb_next
            if not isinstance(error, SystemExit) or error.code:
                return None
        finally:
            vars(sys).update(kept)
            sys.modules["__main__"] = main
            self._names.clear()
        return printed.bytes.decode(errors="replace")

    def _value(self) -> object:
        assert self._chosen is not None
        site = self._program.sites[self._program.site_of[self._chosen]]
        return eval(expression(site.versions[self._chosen]), self._names, sys._getframe(1).f_locals)

    def _reach(self, number: int) -> bool:
        if self._chosen is not None:
            return self._step()
        site, watched = self._program.sites[number], self._watched[number]
        self._visits[number] = self._visits.get(number, 0) + 1
        found = watched
        if site.is_harmless and self._visits[number] < MOST_COMPARISONS:
            found = list(self._differing(site, watched, dict(sys._getframe(1).f_locals)))
        self.altering += found
        watched[:] = [change for change in watched if change not in found]
        self._names[f"_fb_{number}"] = bool(watched)
        return False

    def _differing(self, site: Site, changes: list[int], local: dict[str, Any]) -> Iterator[int]:
        """A change that raises, or gives another type, is dropped as no mend."""

        def value(text: str) -> object:
            result = eval(expression(text), self._names, local)
            return bool(result) if site.is_condition else result

        try:
            usual = value(site.text)
        except Exception:
            yield from changes
            return
        for change in changes[:]:
            with contextlib.suppress(Exception):
                other = value(site.versions[change])
                if isinstance(other, int if isinstance(usual, int) else type(usual)):
                    if other != usual if isinstance(usual, int | str | tuple | range) else True:
                        yield change
                    continue
            changes.remove(change)


@lru_cache(maxsize=1)
def _switches(count: int) -> dict[str, bool]:
    return {f"_fb_{number}": False for number in range(count)}


@lru_cache(maxsize=1)
def _switched(source: str, respelling: str) -> Switched:
    return Switched(source, json.loads(respelling))


def answers(source: str, request: str) -> Iterable[str]:
    trial = json.loads(request)
    program = _switched(source, json.dumps(trial["respelling"]))
    if trial["input"] is None:
        yield json.dumps(program.changes)
        return
    for chosen in trial["chosen"]:
        run = Run(program, trial, chosen)
        yield json.dumps([run.output(), run.steps, run.altering])
