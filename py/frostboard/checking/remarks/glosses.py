"""A line of Chinese for the errors that beginners meet most, from Clang and from Python."""

import re

from frostboard.core.messages import Text

# The first that matches. `{0}` and `{1}` are its groups.
_GLOSSES = {
    r"undeclared identifier '(\w+)'; did you mean '([\w:]+)'": "`{0}` 没有声明，是不是想写 `{1}`？",
    r"undeclared identifier '(\w+)'": "`{0}` 没有声明：检查拼写、作用域，以及是否先用后声明。",
    r"(?:unknown type name|no template named) '(\w+)'": (
        "没有 `{0}` 这个类型：检查拼写、头文件和 `using namespace std;`。"
    ),
    r"no member named '(\w+)'": "没有名为 `{0}` 的成员，请检查拼写。",
    r"redefinition of '(\w+)'": "`{0}` 重复定义了，可能与前面的或标准库里的名字重名。",
    r"reference to '(\w+)' is ambiguous": "`{0}` 与别处（多半是标准库）的名字冲突，换个名字即可。",
    r"no matching (?:member )?function for call to '(min|max)'": (
        "`{0}` 的两个参数类型必须相同，比如不能一个是 `int`、一个是 `long long`。"
    ),
    r"no matching (?:member function|function|constructor) for \w+ \w+ '([^']+)'": (
        "`{0}` 的参数个数或类型不对。"
    ),
    r"too (?:few|many) arguments": "函数的参数个数不对。",
    r"'([^']+)' file not found": "找不到头文件 `{0}`，请检查拼写。",
    r"undefined symbol: ([\w:]+)": "`{0}` 只有声明，没有定义。",
    r"^expected ';'": "这里或上一行的末尾缺少分号。",
    r"^expected '\}'": "缺少右花括号：前面有一个 `{{` 没有配对。",
    r"^expected '([()\]])'": "缺少 `{0}`，请检查括号是否配对。",
    r"extraneous closing brace|extraneous '[)\]]'": "多了一个右括号。",
    r"function definition is not allowed": "函数不能写在函数里面：上一个函数可能少了 `}}`。",
    r"^expected expression": "这里缺少表达式：可能多了符号，或者 `else` 没有对应的 `if`。",
    r"^expected unqualified-id|type specifier is required": (
        "这里应该是一个声明：语句可能写到了函数外面，或者把关键字当成了名字。"
    ),
    r"missing terminating|unterminated (?:triple-quoted )?string": "引号没有配对。",
    r"expression is not assignable|cannot assign to": (
        "等号左边不能被赋值：它可能是常量，或者这里本想写 `==`。"
    ),
    r"array type .* is not assignable": "数组不能整体赋值：可能少写了一维下标。",
    r"subscripted value is not|does not provide a subscript": "这不是数组：可能多写了一维下标。",
    r"called object type": "这不是函数：可能有变量与函数重名，或者漏写了乘号。",
    r"member reference (?:base )?type": "`.` 或 `->` 左边的类型不对。",
    r"invalid operands|comparison between pointer and integer": (
        "这两种类型不能做这种运算；结构体要比较或排序，须先重载运算符。"
    ),
    r"no viable (?:conversion|overloaded)|cannot initialize|incompatible .*conversion": (
        "类型不匹配，不能这样赋值或转换。"
    ),
    r"variable length array declaration": "全局数组的长度必须是常量。",
    r"void function '(\w+)' should not return": "`{0}` 是 `void` 函数，不能返回值。",
    r"'(break|continue)' (?:statement not|outside|not properly)": "`{0}` 不在循环里面。",
    r"cannot jump from switch": "在 `case` 里定义变量，要用花括号括起来。",
    r"expected ':'": "这里缺少冒号。",
    r"expected an indented block": "冒号的下一行需要缩进。",
    r"unexpected indent|unindent does not match": "这一行的缩进与上下文不一致。",
    r"^TabError": "缩进混用了 Tab 和空格。",
    r"'(.)' was never closed": "`{0}` 没有配对的右括号。",
    r"unmatched '(.)'|closing parenthesis '(.)' does not match": "括号没有配对。",
    r"Maybe you meant '=='": "判断相等要用 `==`。",
    r"Missing parentheses in call to 'print'": "Python 3 的 `print` 要加括号。",
    r"'return' outside function": "`return` 不在函数里面，请检查缩进。",
    r"name '(\w+)' is .* global declaration": "`global {0}` 要写在用到 `{0}` 之前。",
    r"invalid syntax": "语法错误：检查这一行和上一行的括号、逗号和运算符。",
}


def glossed(said: str) -> Text:
    """The original stays beside it, since that is what one searches for."""
    for pattern, gloss in _GLOSSES.items():
        if found := re.search(pattern, said):
            return Text(said, f"{gloss.format(*found.groups())}（{said}）")
    return Text(said, said)
