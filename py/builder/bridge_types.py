"""Writes the page's types from Python's annotations, so that tsc checks both ends of the bridge.

bridge.d.ts has the calls, and each problem's file its scene, picture and queries. Each file also
has every record that these reach. `Annotated` adds what a type cannot say:

    Annotated["array[int]", "I"]    the type code, which every array needs
    Annotated[str, Verdict]         which strings these are
    Annotated[bytes, Part]          an enum that is packed in the bytes
"""

import json
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from importlib import import_module
from inspect import getmembers, isfunction, signature
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from builder.paths import WEB
from frostboard.app import bridge
from frostboard.app.bridge import encoding
from frostboard.app.registry import PROBLEMS, find_problem
from frostboard.core.run import Own

_FOLDER = WEB / "base/generated"
_ARRAYS = {"h": "Int16", "H": "Uint16", "i": "Int32", "I": "Uint32", "f": "Float32", "d": "Float64"}
_PLAIN: dict[object, str] = {
    **dict.fromkeys((None, NoneType), "null"),
    **dict.fromkeys((int, float), "number"),
    **dict.fromkeys((bytes, bytearray), "Uint8Array"),
    str: "string",
    bool: "boolean",
    Own: "unknown",
}


class Declarations:
    """One .d.ts file, which gains a declaration for each record or enum that is mentioned."""

    def __init__(self) -> None:
        self._declared: dict[str, type] = {}
        self._lines = ["// Written by `python3 build.py lint` from the annotations in Python."]

    def __str__(self) -> str:
        return "\n\n".join(self._lines) + "\n"

    def add_table(
        self, name: str, functions: Mapping[str, Callable[..., object]], skip: int
    ) -> None:
        """`skip` leaves out the first parameters, which the page's caller does not give."""
        entries = {}
        for key, function in functions.items():
            hints = encoding.hints_of(function)
            parameters = ", ".join(
                f"{encoding.camel_case(each.name)}{'?' * (each.default is not each.empty)}: "
                + self._member(function, each.name, hints)
                for each in list(signature(function).parameters.values())[skip:]
            )
            entries[json.dumps(key)] = (
                f"({parameters}) => {self._member(function, 'return', hints)}"
            )
        self._export(name, _object(entries))

    def type_of(self, hint: Any) -> str:
        origin, parts = get_origin(hint) or hint, get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if isinstance(hint, TypeVar):
            return hint.__name__.removesuffix("_co")
        if origin is Annotated:
            if get_origin(parts[0]) is encoding.TypedArray:
                return f"{_ARRAYS[parts[1]]}Array"
            detail = self.type_of(parts[1])
            return detail if parts[0] is str else self.type_of(parts[0])
        if origin is Literal:
            return " | ".join(json.dumps(getattr(part, "value", part)) for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, parts))
        if isinstance(origin, type):
            if issubclass(origin, Enum) or encoding.keys_of(get_origin(hint) or hint):
                return self._declare(origin) + self._list("<{}>", parts)
            if origin is tuple and parts and ... not in parts:
                return self._list("[{}]", parts)
            if issubclass(origin, Mapping) and parts:
                record = self._list("Record<{}>", parts)
                return record if parts[0] in (str, int) else f"Partial<{record}>"
            if origin in encoding.COLLECTIONS and parts:
                return self._list("Array<{}>", parts[:1])
        raise TypeError(f"{hint} cannot cross the bridge")

    def _member(self, owner: Any, name: str, hints: Mapping[str, object]) -> str:
        try:
            return self.type_of(hints.get(name, "What has no annotation"))
        except TypeError as error:
            error.add_note(f"in `{name}` of {owner.__module__}.{owner.__qualname__}")
            raise

    def _list(self, form: str, hints: Iterable[object]) -> str:
        listed = ", ".join(map(self.type_of, hints))
        return listed and form.format(listed)

    def _declare(self, kind: Any) -> str:
        name: str = kind.__name__
        if name in self._declared:
            if self._declared[name] is not kind:
                raise TypeError(f"{kind} and {self._declared[name]} need different names")
            return name
        self._declared[name] = kind
        source = f"/** See {kind.__module__}. */\n"
        if issubclass(kind, Enum):
            members = {key: json.dumps(each.value) for key, each in kind.__members__.items()}
            self._export(name, " | ".join(members.values()), source)
            self._export(f"{name}Members", f"Readonly<{_object(members)}>")
        else:
            hints = encoding.hints_of(kind)
            fields = {
                key: self._member(kind, field, hints) for field, key in encoding.keys_of(kind)
            }
            variables = [
                f"{self.type_of(v)} = unknown" for v in getattr(kind, "__parameters__", ())
            ]
            self._export(
                name + f"<{', '.join(variables)}>" * bool(variables), _object(fields), source
            )
        return name

    def _export(self, name: str, definition: str, comment: str = "") -> None:
        self._lines.append(f"{comment}export type {name} = {definition};")


def _object(members: Mapping[str, str]) -> str:
    return "{\n" + "".join(f"  {key}: {kind};\n" for key, kind in members.items()) + "}"


def _calls() -> Iterator[tuple[str, Callable[..., object]]]:
    """The public functions that a module of the bridge defines, or passes on in `__all__`."""
    for found in iter_modules(bridge.__path__):
        module = import_module(f"{bridge.__name__}.{found.name}")
        for name, function in getmembers(module, isfunction):
            is_own = function.__module__ == module.__name__ and not name.startswith("_")
            if module is not encoding and (is_own or name in getattr(module, "__all__", ())):
                yield f"{found.name}.{name}", function


def write_types() -> None:
    files = {name: Declarations() for name in ("bridge", *PROBLEMS)}
    files["bridge"].add_table("Calls", dict(_calls()), skip=0)
    files["bridge"].type_of(bridge.Rejection)
    for problem in PROBLEMS:
        run = find_problem(problem).new_run()
        files[problem].add_table("Queries", run.queries, skip=1)
        for method in (run.summary, run.frame):
            files[problem].type_of(encoding.hints_of(method)["return"])
    shutil.rmtree(_FOLDER, ignore_errors=True)
    _FOLDER.mkdir()
    for name, declarations in files.items():
        (_FOLDER / f"{name}.d.ts").write_text(str(declarations), "utf-8")


if __name__ == "__main__":
    write_types()
