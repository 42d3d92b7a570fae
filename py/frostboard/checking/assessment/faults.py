"""What is known of a program's faults, and the one rule for "the same fault"."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from frostboard.checking.assessment.kept import unused_id
from frostboard.checking.checker import Mismatch, Subtask
from frostboard.checking.evidence import Evidence
from frostboard.checking.failure import Failure
from frostboard.checking.runs import Status
from frostboard.core.traps import Mistake


@dataclass(eq=False)
class Fault:
    """One fault, or one other reading: its best input so far, and the other ways it has shown."""

    best: Failure
    evidence: Evidence
    id: str = ""  # of its kept test, once it is listed
    groups: set[int] = field(default_factory=set)  # the test groups that first failed on it
    is_shrinking: bool = False
    is_shrunk: bool = False  # shrinking can be stopped
    keeps_input: bool = False  # its kept test is pinned, or was made for another fault
    finishes_elsewhere: bool = False  # the program is known to get through other inputs
    other_forms: list[Mismatch] = field(default_factory=list)  # each from a shrunk input
    subtask: Subtask | None = None

    def __post_init__(self) -> None:
        self.first_size = self.best.case.size
        self.seen_in(self.best)

    @property
    def mistake(self) -> Mistake | None:
        return self.evidence.mistake_in(self.best)

    @property
    def is_let_through(self) -> bool:
        return bool(self.mistake and self.mistake.let_through)

    @property
    def is_minor(self) -> bool:
        """It may well cost nothing at Luogu."""
        return self.is_let_through or self.best.case.freak or self.best.is_only_deep

    @property
    def is_silent(self) -> bool:
        return self.best.status is Status.FINISHED and not self.best.result.output.strip()

    @property
    def key(self) -> str:
        """Equal for the same fault in two programs, such as those of two pupils."""
        if self.is_silent:
            return "no-output"
        if self.mistake:
            return f"trap:{self.mistake.name}"
        rule = self.best.mismatch.rule
        return f"rule:{rule}" if rule else self.best.symptom

    def is_same(self, new: "Fault") -> bool | None:
        """Whether `new` is this fault again. None if only shrinking `new` could tell.

        Named mistakes are compared by name. A failure that one predicts is the same fault.
        All else is judged by how the two inputs fail.
        """
        if self.mistake and new.mistake:
            return self.mistake == new.mistake
        if (is_owned := new.owns(self)) is not None:
            return is_owned
        if (is_owned := self.owns(new)) is not None:
            return is_owned or (False if new.is_shrunk else None)
        answers = {
            _fail_alike(form, new.best.mismatch, is_shrunk=new.is_shrunk)
            for form in (self.best.mismatch, *self.other_forms)
        }
        if True in answers:
            return True
        # One mistake crashes on many lines in long inputs.
        both_crash = all(it.is_fault and it.status is Status.CRASH for it in (self.best, new.best))
        return None if None in answers or (both_crash and not new.is_shrunk) else False

    def owns(self, other: "Fault") -> bool | None:
        """Whether its named mistake predicts the other's wrong answer. None if not known."""
        if self.mistake and other.best.is_fault and other.best.mismatch.rule:
            return self.evidence.predicts(self.mistake, other.best)
        return None

    def outranks(self, other: "Fault") -> bool:
        """Whether this is the better example: a true fault, then not freak, then named."""
        ours, theirs = (
            (not each.best.is_fault, each.best.case.freak, not each.mistake)
            for each in (self, other)
        )
        return ours < theirs and not other.keeps_input

    def absorb(self, other: "Fault") -> None:
        """Takes in another way in which this fault has shown."""
        self.groups |= other.groups
        self._widen(other.subtask)
        if other.is_shrunk:
            self.other_forms.append(other.best.mismatch)
        if other.outranks(self) and other.is_shrunk >= self.is_shrunk:
            self.other_forms.append(self.best.mismatch)
            self.best, self.first_size = other.best, other.first_size

    def seen_in(self, failure: Failure) -> None:
        self._widen(failure.case.subtask(failure.mismatch))

    def _widen(self, subtask: Subtask | None) -> None:
        """A fault costs every subtask in which it can show, not only that of its smallest input."""
        if subtask and (self.subtask is None or subtask.number < self.subtask.number):
            self.subtask = subtask


def _fail_alike(known: Mismatch, new: Mismatch, *, is_shrunk: bool) -> bool | None:
    if known.rule is None or new.rule is None:  # a failed run, or the form of the output
        return known.symptom == new.symptom
    if known.verdict is not new.verdict:
        return False
    if not is_shrunk:  # one mistake shows under many rules in a long input
        repeats = known.symptom == new.symptom and known.circumstances <= new.circumstances
        return repeats or None
    # Every unusual event left in a shrunk input is needed for it to fail. If one input has all
    # the events of the other, the two are symptoms of one fault.
    fewer, more = sorted((known.circumstances, new.circumstances), key=len)
    return known.rule == new.rule or (bool(fewer) and fewer <= more)


class Faults:
    """The one list of a program's distinct faults."""

    def __init__(self, id_prefix: str, taken_ids: Iterable[str]) -> None:
        self.listed: list[Fault] = []
        self._id_prefix = id_prefix
        self._taken_ids = set(taken_ids)
        self._preview: Fault | None = None

    @property
    def shown(self) -> list[Fault]:
        return [*self.listed, self._preview] if self._preview else self.listed

    def preview(self, fault: Fault) -> None:
        """Shows a fault while it shrinks, unless it may turn out to repeat a listed one."""
        has_fault = any(each.best.is_fault for each in self.listed)
        if fault.best.is_fault and (not has_fault or (fault.mistake and not self.match(fault))):
            fault.id, fault.is_shrinking = self._next_id(), True
            self._preview = fault

    def match(self, new: Fault, answer: bool | None = True) -> Fault | None:
        """The first listed fault for which `is_same` gives this answer."""
        return next((each for each in self.listed if each.is_same(new) is answer), None)

    def file(self, new: Fault) -> None:
        """Lists a fault if it is shown to be distinct, and else adds it to the one that it is."""
        self._preview, new.is_shrinking = None, False
        if known := self.match(new):
            known.absorb(new)
            return
        doubted = (each for each in self.listed if each.is_same(new) is None)
        # A failed group is never blamed on a mistake that does not predict its failed test.
        known = next(
            (each for each in doubted if not (new.groups and each.owns(new) is False)), None
        )
        if known and not new.mistake:
            known.groups |= new.groups
            return
        if new.id not in self._taken_ids:
            new.id = self._next_id()
        self.listed.append(new)

    def _next_id(self) -> str:
        return unused_id(self._id_prefix, {*self._taken_ids, *(each.id for each in self.listed)})
