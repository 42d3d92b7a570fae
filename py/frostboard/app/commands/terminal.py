"""Verdicts and progress as text. Results go to standard output, progress to standard error."""

import shutil
import sys
import time
from pathlib import Path
from textwrap import indent
from unicodedata import east_asian_width

from frostboard.app.links import make_link
from frostboard.app.state import State
from frostboard.checking.assessment import Assessment
from frostboard.checking.assessment.cards import Finding
from frostboard.checking.assessment.kept import KeptTest
from frostboard.checking.assessment.report import Report
from frostboard.checking.judgement import Difference, Judgement, Verdict
from frostboard.checking.lines import printable
from frostboard.checking.remarks.remark import Remark
from frostboard.core.messages import Language, Text
from frostboard.core.run import Position

_LONGEST_LINKED_INPUT = 50_000  # characters; a longer link would bury the verdict
_LONGEST_PRINTED_INPUT = 12  # lines
_CRASH_LINES = 8
_LOG_LINES = 30
_REDRAW_SECONDS, _LOG_SECONDS = 0.1, 5.0
_VERDICTS = {
    Verdict.RIGHT: Text("Right", "正确"),
    Verdict.OTHER_READING: Text("Another reading", "另一种理解"),
    Verdict.WRONG: Text("Wrong", "错误"),
}
# Each group is of one width on screen, in each language.
_WRONG_LABELS = Text("expected: ", "正确输出："), Text("found:    ", "你的输出：")
_READING_LABELS = Text("ours:     ", "本站理解："), Text("yours:    ", "你的理解：")
_LABEL_WIDTH = 10
_TOO_LARGE_TO_LINK = Text(
    "This input is too large for a link. The page opens it as a file, which `stress --out` saves.",
    "这份输入太大，不便生成链接。可以用 `stress --out` 存成文件，再在页面里打开。",
)
_TO_SEE_IT = Text("To see it, run `frostboard serve` and open:", "运行 frostboard serve 后打开：")
_REFUSED = Text(
    "CE: Luogu would refuse this source, for the reason named first above, and give it no points.",
    "CE：洛谷不会接受这份代码（原因见开头），得 0 分。",
)


class Terminal:
    def __init__(self, problem_id: str, language: Language) -> None:
        self._problem_id = problem_id
        self._language: Language = language
        self._shown: set[str] = set()
        self._redraws = sys.stderr.isatty()
        self._next_progress = 0.0
        self._progress_width = 0

    def show_notice(self, notice: Text) -> None:
        print(f"frostboard: {self._words(notice)}", file=sys.stderr)

    def show_remarks(self, path: str, remarks: list[Remark]) -> None:
        for remark in remarks:
            self._say(remark.message, f"{path}:{remark.line}: " if remark.line else f"{path}: ")

    def offer_files(self, remarks: list[Remark]) -> None:
        """Once for each name, however many programs want it."""
        for name in {remark.files for remark in remarks if remark.files} - self._shown:
            self._shown.add(name)
            self.show_notice(
                Text(
                    f"If the contest uses {name}.in and {name}.out, add --files {name}.",
                    f"如果比赛使用 {name}.in 和 {name}.out，请加上 --files {name}。",
                )
            )

    def show_refusal(self) -> None:
        print()
        self._say(_REFUSED)

    def show_compile_error(self, log: str, path: str) -> None:
        self._say(Text("Compile error.", "编译错误。"), f"{printable(path)}: ")
        for line in log.splitlines()[:_LOG_LINES]:
            print(f"  {printable(line.expandtabs())}")

    def show_check(self, judgement: Judgement, text: str) -> None:
        verdict = _VERDICTS[judgement.verdict]
        self._say(Text(f"{verdict.en}.", f"{verdict.zh}。") + judgement.headline)
        self._show_judgement(judgement)
        self._show_labelled(Text("Subtask", "子任务"), judgement.subtask)
        if judgement.replay:
            self._show_link(judgement.replay.text, judgement.replay.position)
        elif judgement.position:
            self._show_link(text, judgement.position)

    def show_progress(self, assessment: Assessment) -> None:
        """Minor faults and other readings wait for the end, so that they come last."""
        for finding in assessment.findings():
            if finding.is_kept and finding.test.fault and not finding.test.fault.is_minor:
                self._show_finding(finding)
        tried = Text(f"{assessment.tried:,} tried", f"已试 {assessment.tried} 份")
        self._show_activity(assessment.share, self._words(tried), assessment.activity)

    def _show_activity(self, share: float, subject: str, activity: Text) -> None:
        if time.monotonic() < self._next_progress:
            return
        self._next_progress = time.monotonic() + (
            _REDRAW_SECONDS if self._redraws else _LOG_SECONDS
        )
        line = f"[{share:4.0%}] {subject} | {self._words(activity)}"
        self.clear_progress()
        if self._redraws:
            columns = shutil.get_terminal_size().columns - 1
            while width(line) > columns:
                line = line[:-1]
            self._progress_width = width(line)
        print(line, end="" if self._redraws else "\n", file=sys.stderr, flush=True)

    def show_end(self, findings: list[Finding], report: Report) -> None:
        self.clear_progress()
        for finding in findings:
            self._show_finding(finding)
        print()
        self._say(report.summary)
        for finding in findings:
            if (fault := finding.test.fault) and (card := finding.card):
                self._say(_heading(fault.title, finding.test.size), "  - ")
                for sentence in (fault.hint, card.cost):
                    if sentence and sentence != card.judgement.explanation:
                        self._say(sentence, "    ")
        if report.verdict in (Verdict.RIGHT, Verdict.OTHER_READING):
            self._show_labelled(Text("Rules reached", "已覆盖的规则"), _listed(report.reached))
            self._show_labelled(Text("Not reached", "未覆盖的规则"), _listed(report.unreached))

    def show_first(self, test: KeptTest, saved: Path | None) -> None:
        print()
        if saved:
            self._say(Text(f"The first input is saved in {saved}", f"第一份输入已保存到 {saved}"))
        if len(test.input) <= _LONGEST_LINKED_INPUT:
            self._say(_TO_SEE_IT)
        self._show_test(test)

    def _show_finding(self, finding: Finding) -> None:
        test, card = finding.test, finding.card
        if test.id in self._shown or not (card and test.fault):
            return
        self._shown.add(test.id)
        self.clear_progress()
        title, judgement = test.fault.title, card.judgement
        print()
        self._say(_heading(title, card.about), f"{len(self._shown)}. ")
        if test.input.count("\n") <= _LONGEST_PRINTED_INPUT:
            print(indent(test.input, "  | "), end="")
        if judgement.headline.en not in title.en:
            self._say(judgement.headline, "  ")
        self._show_judgement(judgement)
        for function, line in card.calls[-_CRASH_LINES:]:
            name = printable(function)
            self._say(Text(f"line {line}, in {name}", f"第 {line} 行，{name}"), "    ")
        for words in printable(card.error).splitlines()[-_CRASH_LINES:]:
            print(f"    {words}")
        self._show_test(test, "  ")
        if judgement.replay:
            self._say(Text("Watch your plan:", "回放你的方案："), "  ")
            self._show_link(judgement.replay.text, judgement.replay.position, "  ")

    def _show_judgement(self, judgement: Judgement) -> None:
        if judgement.difference:
            self._show_difference(judgement.difference, judgement.verdict)
        for sentence in (judgement.explanation, *judgement.notes):
            if sentence.en:
                self._say(sentence, "  ")
        if rule := judgement.rule:
            self._show_labelled(
                Text(f"Rule ({rule.title.en})", f"规则（{rule.title.zh}）"), rule.body
            )
        self._show_labelled(Text("Likely mistake", "可能的原因"), judgement.likely_mistake)

    def _show_difference(self, difference: Difference, verdict: Verdict) -> None:
        labels = _WRONG_LABELS if verdict is Verdict.WRONG else _READING_LABELS
        margin = " " * (2 + _LABEL_WIDTH)
        nothing = self._words(Text("(no line)", "（没有这一行）"))
        for label, line in zip(labels, (difference.expected, difference.found), strict=True):
            shown = nothing if line is None else line.replace("\n", f"\n{margin}")
            print(f"  {self._words(label)}{shown}")
        found = difference.found
        if verdict is Verdict.WRONG and found and difference.expected is not None:
            start, end = (_column(found, units) for units in difference.found_mark)
            print(margin + " " * start + "^" * max(1, end - start))

    def _show_labelled(self, label: Text, body: Text | None) -> None:
        if body and body.en:
            self._say(Text(f"{label.en}:", f"{label.zh}：") + body, "  ")

    def _show_test(self, test: KeptTest, margin: str = "") -> None:
        self._show_link(test.input, test.fault.position if test.fault else Position(), margin)

    def _show_link(self, text: str, position: Position, margin: str = "") -> None:
        if len(text) > _LONGEST_LINKED_INPUT:
            self._say(_TOO_LARGE_TO_LINK, margin)
        else:
            print(margin + make_link(State(self._problem_id, text, position)))

    def clear_progress(self) -> None:
        if self._progress_width:
            print(f"\r{' ' * self._progress_width}\r", end="", file=sys.stderr, flush=True)
            self._progress_width = 0

    def _say(self, text: Text, margin: str = "") -> None:
        print(margin + self._words(text))

    def _words(self, text: Text) -> str:
        return text.in_language(self._language)


def _heading(title: Text, size: Text) -> Text:
    return Text(f"{title.en} ({size.en})", f"{title.zh}（{size.zh}）")


def _listed(items: list[Text]) -> Text:
    return Text("; ".join(item.en for item in items), "、".join(item.zh for item in items))


def _column(line: str, utf16_units: int) -> int:
    return width(line.encode("utf-16-le")[: 2 * utf16_units].decode("utf-16-le"))


def width(line: str) -> int:
    return sum(1 + (east_asian_width(character) in ("W", "F")) for character in line)
