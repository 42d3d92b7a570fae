"""Builds the statement's sections from the rules, and its output lines from the engine."""

from frostboard.core.guide import Block, Section, rule_section
from frostboard.core.messages import Text
from frostboard.core.problem import find_rule

from ..content.rules import RULES
from ..engine.lines import LineKind


def rule(rule_id: str, *blocks: Block) -> Section:
    return rule_section(RULES, rule_id, *blocks)


def spelt_out(rule_id: str, *blocks: Block) -> Section:
    """For a rule that is told case by case, which its summary would only repeat."""
    return Section(rule_id, find_rule(RULES, rule_id).title, blocks)


def prints(when: Text, *kinds: LineKind, names: str = "") -> Text:
    """Some words, and then lines of the judge's. `names` stand for their numbers, in order."""
    lines = "".join(f"\n`{kind.value}`" for kind in kinds)
    lines = lines.format(*(f"{{{name}}}" for name in names.split()))
    return Text(when.en + lines, when.zh + lines)


def either(when: Text, kind: LineKind, otherwise: LineKind) -> Text:
    first, second = prints(when, kind), prints(Text("Otherwise:", "否则："), otherwise)
    return Text(f"{first.en}\n{second.en}", f"{first.zh}\n{second.zh}")
