"""What a run did that its author should know, as web/sandbox/undefined-behaviour.js reports it."""

import re

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.remark import Remark
from frostboard.checking.runs import RunWarning
from frostboard.core.messages import Text


def remark_on(warning: RunWarning) -> Remark:
    if warning.kind in messages.FAILS_AT_JUDGE:
        wanted = re.fullmatch(r"([\w-]+)\.(in|out)", warning.detail)
        message = messages.FAILS_AT_JUDGE[warning.kind]
        return Remark("judge", warning.line, message, wanted[1] if wanted else None)
    if warning.kind in messages.NOT_JUDGED:
        return Remark("unjudged", warning.line, messages.NOT_JUDGED[warning.kind])
    return Remark("undefined", warning.line, _describe(warning.kind, warning.detail))


def _describe(kind: str, detail: str) -> Text:
    match kind, detail.split():
        case "index", [index, size]:
            return Text(
                f"Index {index} is out of bounds: the size is {size}.",
                f"下标 {index} 越界：长度只有 {size}。",
            )
        case "index", [index]:
            return Text(f"Index {index} is out of bounds.", f"下标 {index} 越界。")
        case "null", _:
            return Text(
                "A null pointer is used. On a judge that usually crashes.",
                "使用了空指针，在评测机上通常会崩溃。",
            )
        case "overflow", _:
            type_name, _, calculation = detail.rpartition(": ")
            return Text(
                f"`{calculation}` overflows `{type_name}`.",
                f"`{calculation}` 超出了 `{type_name}` 的范围。",
            )
        case "shift", _:
            return Text(
                f"A shift by {detail} bits does not fit the type.",
                f"移位 {detail} 位，超出了该类型的位数范围。",
            )
        case "empty", _:
            return Text(
                "An element is read or removed, but the container is empty.",
                "容器是空的，却在读取或删除其中的元素。",
            )
    return Text("An element that does not exist is used.", "访问了不存在的元素。")
