"""Programs in contest style, each with several faults at once: how well the page leads to each.

    python -m tests.bench.lines FOLDER [PROGRAM] [--reuse findings records]

Tune on `tuning` alone. Each fault counts once, at its first finding.
"""

import argparse
import time
from itertools import islice
from math import comb
from statistics import median
from typing import NamedTuple

from frostboard.app.registry import find_checker
from frostboard.checking.evidence import predict
from frostboard.checking.failure import failures_of
from frostboard.tracing.evidence.drift import first_parting
from tests.bench.faulty import PROGRAMS, Fault, versions
from tests.bench.measure import report
from tests.bench.student import student
from tests.checking.driver import shared_checker

MOST_LEADS = 3
NAME_TRIALS = 150
NEAR = 5  # lines. In a program that is all one function, the right function says little.


class Score(NamedTuple):
    """Whether the page did it, and the chance that it would by drawing lots."""

    done: bool
    chance: float


class Outcome(NamedTuple):
    fault: Fault
    scores: dict[str, Score]  # empty for a fault that was never found
    is_name_false: bool | None = None  # None if no mistake was named
    is_drift_false: bool | None = None  # None if no drift was claimed
    is_offer_astray: bool | None = None  # on no line of any fault. None if there was no offer
    cost: float | None = None  # of the tested changes, in scorings, where that was measured


def examine(one, sighting, is_timed):
    version, fault, finding = sighting
    run = one.traced(version, finding.test.input, finding)
    scoring = is_timed and one.seconds_to_score(version)
    started = time.perf_counter()
    tested = one.tested(version, run)
    cost = (time.perf_counter() - started) / scoring if scoring else None
    leads = tested.lines
    ran = set(run.recorded.lined_up.record.lines) or set(range(version.source.count("\n")))

    def among(lines, count=MOST_LEADS):
        missing = comb(len(ran - set(lines)), count) / comb(len(ran), count)
        return Score(any(line in lines for line in leads[:count]), 1 - missing)

    judgement, own = finding.card.judgement, version.lines_of(fault)
    rule = judgement.rule and judgement.rule.id
    named = Score(rule == fault.rule, 1 / len(find_checker(version.problem).topics))
    function = among(version.function_of(fault))
    scores = {
        "line": among(own),
        "first": among(own, 1),
        "near": among(range(own.start - NEAR, own.stop + NEAR)),
        "function": function,
        "rule": named,
        "both": Score(named.done and function.done, named.chance * function.chance),
    }
    faulty = {line for each in version.faults for line in version.lines_of(each)}
    is_astray = tested.offers[0].line not in faulty if tested.offers else None
    falsehoods = is_name_false(one, sighting), is_drift_false(one, sighting, run)
    outcome = Outcome(fault, scores, *falsehoods, is_astray, cost)

    done = [name for name, score in scores.items() if score.done]
    print(f"  {fault.id} ({fault.kind}, {fault.rule}, lines {own[0]}-{own[-1]})")
    print(f"    leads {leads}, rule {rule}: {', '.join(done) or 'missed'}")
    for offer in tested.offers:
        print(f"    offered on {offer.line}: {offer.after.strip()}\n      {offer.evidence.en}")
    if cost or tested.note:
        print(f"    {tested.note.en if tested.note else ''} {f'Cost {cost:.1f}' if cost else ''}")
    if judgement.likely_mistake:
        print(f"    {'FALSELY ' * outcome.is_name_false}named: {judgement.likely_mistake.en}")
    if outcome.is_drift_false:
        print(f"    FALSE drift: {run.report.drift.message.en}")
    return outcome


def is_name_false(one, sighting):
    """A name is true if the program with that one fault goes wrong wherever the mistake does."""
    version, fault, finding = sighting
    if not finding.card.judgement.likely_mistake:
        return None
    checker = shared_checker(version.problem)
    (trap,) = (each for each in checker.traps() if each.name == finding.test.fault.signature.trap)

    def differs(text):
        case, run = checker.read(text), predict(checker.model, trap.mistake.flaw.edits, text)
        its = [each for each in failures_of(case, run) if each.is_fault]
        own = one.failures(version.only(fault), text)
        return its and [each.symptom for each in own[:1]] != [its[0].symptom]

    # These inputs played no part in naming it.
    return any(map(differs, islice(checker.inputs(0), NAME_TRIALS)))


def is_drift_false(one, sighting, run):
    """The mended program shows which variables hold the world, whatever the faults do to them."""
    drift = run.report.drift
    if drift is None:
        return None
    right = one.traced(sighting.version.only(), sighting.finding.test.input).recorded
    partings = [first_parting(run.recorded.lined_up, it.series, it.binding) for it in right.world]
    times = {
        (it.series.quantity.id, it.binding.source.name): (it.series.quantity.at_end, it.step)
        for it in partings
        if it.differing
    }
    watched = {each.quantity for each in run.report.matches if each.variable}
    # The page says which quantities it does not watch, and claims nothing of those.
    first = min((time for (name, _), time in times.items() if name in watched), default=None)
    claimed = times.get((drift.quantity, drift.variable))
    return claimed is None or claimed != first


def measure(one, version):
    print(version.path.name)
    outcomes, compiled = [], set()
    for sighting in one.sightings(version):
        # Only a version's first finding is timed, since the later ones need no compilation.
        outcomes.append(examine(one, sighting, sighting.version not in compiled))
        compiled.add(sighting.version)
    for fault in version.mended(*(each.fault for each in outcomes)).faults:
        print(f"  {fault.id} ({fault.kind}, {fault.rule}) was never found")
        outcomes.append(Outcome(fault, {}))
    return outcomes


def share(label, outcomes, name, **target):
    """A fault that was never found counts as missed."""
    scores = [each.scores.get(name, Score(False, 0)) for each in outcomes]
    if scores:
        done, chance = map(sum, zip(*scores, strict=True))
        label = f"{label}: {done} of {len(scores)} (chance {chance:.1f})"
        report(label, 100 * done / len(scores), "%", **target)


def count(label, answers):
    answers = [each for each in answers if each is not None]
    report(f"{label}, of {len(answers)}", sum(answers), at_most=0)


def summarize(outcomes):
    slips, rest, misspellings = (
        [each for each in outcomes if each.fault.kind in kinds]
        for kinds in (["slip"], ["missing", "design"], ["misspelling"])
    )
    count("Faults never found", [not each.scores for each in outcomes])
    share("Slips, the line among the leads", slips, "line", at_least=90)
    share("Slips, the line first", slips, "first", at_least=70)
    share("Missing or design, rule and function", rest, "both", at_least=66.6)
    share("  the right rule", rest, "rule")
    share("  a lead in the right function", rest, "function")
    share(f"  a lead within {NEAR} lines", rest, "near")
    share("Misspellings, the line first", misspellings, "first")
    astray = [each.is_offer_astray for each in outcomes if each.is_offer_astray is not None]
    report(f"Offers on a line that has no fault, of {len(astray)}", sum(astray))
    count("False named mistakes", [each.is_name_false for each in outcomes])
    count("False first drifts", [each.is_drift_false for each in outcomes])


def has_offer_when_right(one, version):
    run = one.traced(version.only(), version.faults[0].input)
    return bool(one.tested(version.only(), run).offers)


def run_on(folder, name="", reused=()):
    chosen = [each for each in versions(folder) if each.path.name.startswith(name)]
    with student(reused) as one:
        outcomes = {version: measure(one, version) for version in chosen}
        summarize([outcome for each in outcomes.values() for outcome in each])
        count("Offers for a right program", [has_offer_when_right(one, each) for each in chosen])
    # Here Python starts no interpreter, which is most of a scoring in the page.
    for language, is_cpp in (("C++", True), ("Python", False)):
        own = [each for version in chosen if version.is_cpp == is_cpp for each in outcomes[version]]
        if costs := [each.cost for each in own if each.cost]:
            label = f"Tested changes over scoring, {language}, median of {len(costs)}"
            report(label, median(costs), "x", at_most=2)


def run() -> None:
    for folder in sorted(PROGRAMS.glob("*/"), reverse=True):
        print(f"-- {folder.name}")
        run_on(folder.name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", choices=["tuning", "held-out"])
    parser.add_argument("program", nargs="?", default="", help="how its file's name begins")
    parser.add_argument("--reuse", nargs="+", default=(), choices=["findings", "records"])
    arguments = parser.parse_args()
    run_on(arguments.folder, arguments.program, arguments.reuse)
