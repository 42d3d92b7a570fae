"""The types of a compiled program, as web/sandbox/record/symbols.js describes them."""

from dataclasses import dataclass, field
from typing import Any

_LARGEST_ALIGNMENT = 16


@dataclass(eq=False)
class Type:
    kind: str
    name: str = ""
    size: int = 0
    of: "Type | None" = None  # what an array holds, or a pointer points to
    count: int = 0
    members: "list[tuple[str, int, Type]]" = field(default_factory=list)  # name, offset and type
    arguments: list[int] = field(default_factory=list)  # of a template: type numbers or values

    @property
    def template(self) -> str:
        """The name of a class of the standard library, without its arguments."""
        return self.name.partition("<")[0] if self.kind == "library" else ""

    @property
    def alignment(self) -> int:
        if self.kind == "array" and self.of:
            return self.of.alignment
        if self.kind in ("struct", "library"):
            return max((member.alignment for _, _, member in self.members), default=1)
        return min(self.size or 1, _LARGEST_ALIGNMENT)

    def fields(self, start: int = 0) -> "list[tuple[str, int, Type]]":
        """With those of its base classes, which have no name."""
        fields = []
        for name, offset, member in self.members:
            fields += [(name, start + offset, member)] if name else member.fields(start + offset)
        return fields


def read_types(descriptions: list[dict[str, Any]]) -> list[Type]:
    types = [
        Type(each.get("kind", "unknown"), each.get("name", ""), each.get("size", 0))
        for each in descriptions
    ]
    for made, description in zip(types, descriptions, strict=True):
        made.of = types[description["of"]] if "of" in description else None
        members = description.get("members", ())
        made.members = [(name, offset, types[number]) for name, offset, number in members]
        made.arguments = description.get("arguments", [])
    pending = {
        made: each["counts"]
        for made, each in zip(types, descriptions, strict=True)
        if "counts" in each
    }

    def measure(made: Type) -> Type:
        if (counts := pending.pop(made, None)) and made.of:
            item = measure(made.of)
            for count in counts[:0:-1]:
                item = Type("array", size=item.size * (count or 0), of=item, count=count or 0)
            made.of, made.count = item, counts[0] or 0
            made.size = item.size * made.count
        return made

    return [measure(made) for made in types]


def aligned(offset: int, kind: Type) -> int:
    return -(-offset // kind.alignment) * kind.alignment
