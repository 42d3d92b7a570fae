"""The whole problem, in our own words."""

from frostboard.core.guide import Statement, Topic, rule_section
from frostboard.core.messages import Text

from ..content.rules import RULES

STATEMENT = Statement(
    "https://www.luogu.com.cn/problem/P3693",
    [Topic(Text("The rules", "规则"), [rule_section(RULES, rule.id) for rule in RULES])],
)
