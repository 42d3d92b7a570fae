"""From a recorded run to the first difference, the first drift, and the lines behind them."""

from functools import cache

import pytest

from frostboard.app.registry import find_checker, find_tracer
from frostboard.checking.runs import Call, RecordPlan, RunResult, RunWarning, Status
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.run import Position
from frostboard.tracing.cursor import Cursor, Stride
from frostboard.tracing.evidence.drift import first_drift
from tests.checking.solutions import CORRECT
from tests.tracing.recording import Traced, python_program, small_inputs
from tests.tracing.styles import STYLES, WORLDS

OBJECTS = STYLES["ice_objects.py"]
# Frost stays on (1, 2) while a block stands there, and shows only when it is gathered.
HOUSE = """5
5
0 0 3 3
11
ICE_BARRAGE 1 0 6 4
ICE_BARRAGE 1 0 6 4
ICE_BARRAGE 1 0 6 4
ICE_BARRAGE 1 3 6 1
MAKE_ICE_BLOCK
PUT_ICE_BLOCK 1 2 0
PUT_ICE_BLOCK 1 2 1
REMOVE_ICE_BLOCK 1 2 0
ICE_BARRAGE 1 2 0 0
MAKE_ICE_BLOCK
MAKE_ROOF
"""


def trap(problem, name):
    return next(each.text for each in find_checker(problem).traps() if each.name == name)


def traced(solution, text=HOUSE):
    return Traced(solution.problem, _program(solution.source), text)


# The same source has the same probes' results, and those take most of a test's time.
_program = cache(python_program)


def words(sentence):
    return "".join(map(str, sentence.en))


def check_style(name, compiled):
    solution = STYLES[name]
    program = compiled(solution.source)
    inputs = small_inputs(solution.problem)
    for text in [*inputs[5::25], *[HOUSE] * (solution.problem == "ice")]:
        report = Traced(solution.problem, program, text).report
        assert (report.judgement.verdict.value, report.drift, report.notes) == ("right", None, [])
        assert [each.variable for each in report.matches] == WORLDS[name]


@pytest.mark.parametrize("name", [name for name in STYLES if name.endswith(".py")])
def test_a_right_python_program_is_matched_and_does_not_drift(python, name):
    check_style(name, python)


@pytest.mark.parametrize("name", [name for name in STYLES if name.endswith(".cpp")])
def test_a_right_cpp_program_is_matched_and_does_not_drift(cpp, name):
    check_style(name, cpp)


def test_a_wrong_write_is_named_long_before_the_output_differs():
    run = traced(OBJECTS.edited("self.n + c] = 0", "self.n + c] = 3"))
    report = run.report
    assert report.difference.position.step == 10
    drift = report.drift
    assert (drift.position.step, drift.variable, drift.write) == (6, "field.chill", None)

    run = traced(OBJECTS.edited("self.n + c] = 0", "self.n + c] += 1"))
    report = run.report
    drift = report.drift
    assert (drift.position.step, drift.cell) == (6, (1, 2))
    assert run.text_of(drift.write) == "self.chill[r * self.n + c] += 1"
    assert [call.function for call in drift.write.calls] == ["<module>", "main", "put"]
    assert "has 4 at (1, 2), and the frost there is 0" in drift.message.en
    assert [held.differing for held in run.world_at(Position(step=5)).held] == [[], [], []]
    assert [held.differing for held in run.world_at(Position(step=6)).held] == [
        [],
        [((1, 2), 4, 0)],
        [],
    ]
    before, after = (run.world_after(drift.write.moment + by).held for by in (-1, 0))
    assert (before[1].differing, after[1].differing) == ([((1, 2), 3, 0)], [((1, 2), 4, 0)])
    assert run.world_after(report.moments - 1) is None
    assert drift.write.line in run.lines(6)
    assert drift.write.line not in run.lines(7)


def test_blocks_that_should_have_fallen_are_shown():
    run = traced(OBJECTS.edited("for cell in loose:", "for cell in ():"))
    report = run.report
    assert (report.drift.position.step, report.drift.cell, report.drift.write) == (
        8,
        (1, 2, 1),
        None,
    )
    assert run.world_at(Position(step=8)).held[2].differing == [((1, 2, 1), 1, 0)]


def test_a_right_program_that_leaves_frost_under_a_block_does_not_drift():
    lazy = OBJECTS.edited(
        "        if h == 0:\n            self.chill[r * self.n + c] = 0\n",
        "        if h == 0:\n            self.chill[r * self.n + c] = 1\n",
        "        self.purse += 1\n        broken",
        "        self.chill[r * self.n + c] *= h > 0\n        self.purse += 1\n        broken",
    )
    report = traced(lazy).report
    assert (report.judgement.verdict.value, report.drift) == ("right", None)
    assert report.matches[1].variable == "field.chill"


def with_stock_as_a_debt(solution):
    """It keeps minus the stock, and a count of blocks made that equals the stock at first."""
    source = solution.source.replace("self.purse", "self.debt").replace('ROOF")', 'ROOF!")')
    source = source.replace(
        "    def flip(",
        "    debt = property(lambda self: -self.owed, lambda self, n: setattr(self, 'owed', -n))\n"
        "    made = 0\n"
        "    def flip(",
    ).replace("self.debt += count", "self.debt += count; self.made += count")
    return Traced("ice", python_program(source), HOUSE).report


def test_nothing_is_claimed_of_a_variable_that_only_begins_like_the_stock():
    report = with_stock_as_a_debt(OBJECTS)
    assert report.judgement.verdict.value == "wrong"
    assert (report.matches[0].variable, report.drift) == (None, None)
    # With wrong frost, no probe has a right output to rule it out.
    report = with_stock_as_a_debt(OBJECTS.edited("self.n + c] += 1", "self.n + c] += 2"))
    assert report.matches[0].variable is None
    report = with_stock_as_a_debt(OBJECTS.edited("self.n + c] = 0", "self.n + c] += 1"))
    assert (report.matches[0].variable, report.drift.variable) == (None, "field.chill")


def test_output_gathered_until_the_end_leads_to_where_it_was_made():
    run = traced(OBJECTS.edited("BLOCK,AND", "BLOCK, AND"))
    report = run.report
    row = report.rows[report.difference.row]
    assert (row.position.step, report.drift) == (8, None)
    assert run.text_of(row.printed).startswith("print(")
    assert "BLOCK, AND" in run.text_of(row.made)


def test_debugging_lines_stand_at_their_steps_and_are_not_compared():
    paying, noise = (
        "self.purse -= 1\n        if h",
        "print('putting', r); print(h, file=sys.stderr)",
    )
    report = traced(OBJECTS.edited(paying, f"{noise}; {paying}")).report
    asides = [
        (row.kind.value, row.position.step, row.theirs) for row in report.rows if not row.ours
    ]
    assert sorted(asides) == [
        ("debug", 6, "putting 1"),
        ("debug", 7, "putting 1"),
        ("error", 6, "0"),
        ("error", 7, "1"),
    ]
    assert (report.judgement.verdict.value, report.difference) == ("right", None)
    assert report.verdict.value == "wrong"  # as at a judge


def test_a_line_spelled_past_knowing_is_not_taken_for_debugging():
    report = traced(OBJECTS.edited("CIRNO MADE {count} ICE BLOCK(S),NOW SHE HAS", "made")).report
    assert report.rows[report.difference.row].theirs == "made 2 ICE BLOCK(S)"


def test_no_drift_is_claimed_inside_the_roof():
    wrong = OBJECTS.edited("+= 2 - opening - bill", "-= bill")
    report = traced(wrong, trap("ice", "no-refund")).report
    assert (report.drift, report.difference.position.step) == (None, report.commands)


def test_a_line_put_together_in_pieces_leads_to_one_of_them(cpp):
    source = STYLES["ice_structs.cpp"].source
    report = Traced("ice", cpp(source), HOUSE).report
    made = [row.made for row in report.rows if "BROKEN" in row.theirs]
    assert ["REMOVED AN" in source.splitlines()[place.line - 1] for place in made] == [True]


def test_a_stock_that_is_never_right_is_known_by_being_printed():
    report = traced(STYLES["ice_lists.py"].edited("kucun += cnt", "kucun += cnt + 1")).report
    assert (report.drift.position.step, report.drift.variable) == (5, "kucun")


@pytest.mark.parametrize("direction", range(8))
def test_any_wrong_direction_is_a_drift_of_frost_at_its_write(direction):
    rows = [-1, -1, 0, 1, 1, 1, 0, -1]
    slipped = [(-row or 1) if at == direction else row for at, row in enumerate(rows)]
    wrong = STYLES["ice_lists.py"].edited(f"DR = {rows}", f"DR = {slipped}")
    run = traced(wrong, f"5 5 0 0 3 3 2 ICE_BARRAGE 2 2 {direction} 1 MAKE_ROOF")
    report = run.report
    assert (report.drift.position.step, report.drift.variable) == (1, "dong")
    assert [lead.line for lead in report.leads[:1]] == [report.drift.write.line]


def test_a_missing_write_leads_first_to_what_the_step_did_write():
    wrong = CORRECT["ice"].edited("    stock += 1\n", "")
    run = traced(wrong)
    report = run.report
    assert (report.drift.position.step, report.drift.write) == (8, None)
    assert report.leads[0].visit.calls[1].function == "remove_block"
    assert run.text_of(report.leads[0]).startswith("blocks.")


@pytest.mark.parametrize(
    ("old", "new", "drift"),
    [
        ("while s >= 0 and", "while s > 0 and", (1, "field.chill")),
        ("self.n + c] += 1", "self.n + c] -= 1", (1, "field.chill")),
        ("self.purse = 0", "self.purse = 1", (0, "field.purse")),
        ("self.purse += count", "pass", None),
    ],
)
def test_a_variable_that_is_never_right_is_still_known_or_nothing_is_claimed(old, new, drift):
    report = traced(OBJECTS.edited(old, new)).report
    assert (report.drift and (report.drift.position.step, report.drift.variable)) == drift


def test_an_extra_line_that_is_printed_later_leads_to_where_it_was_made():
    wrong = OBJECTS.edited("if tidy and opening == 2 and not bill and not corners and", "if 1 or")
    run = traced(wrong, trap("ice", "oblong"))
    report = run.report
    assert "PERFECT" in run.text_of(report.rows[-1].made)


def test_a_table_that_only_looks_like_the_pairs_gone_is_not_matched():
    wrong = STYLES["chess_links.py"].edited(
        "b.at[0]) and self.reaches(b, 1", "b.at[0]) or self.reaches(b, 1"
    )
    report = traced(wrong, find_tracer("chess")("1 2 1 1 1 1 2 0").probes()[1]).report
    assert [each.variable for each in report.matches[1:]] == [None, None]


def test_a_drift_says_what_was_not_matched():
    wrong = OBJECTS.edited("for cell in loose:", "for cell in ():")
    whole, partial = traced(wrong).report, with_stock_as_a_debt(wrong)
    assert (whole.drift.unwatched, partial.drift.unwatched) == ([], [Text("Stock", "库存")])
    assert "can see" not in words(whole.claims[0].sentence)
    assert words(partial.claims[0].sentence).endswith("can see: we could not watch “Stock”.")


def test_a_quantity_that_was_not_compared_up_to_the_drift_is_not_watched():
    run = traced(OBJECTS.edited("for cell in loose:", "for cell in ():")).recorded
    stock, frost, blocks = (each.parting for each in run.world)
    truth = find_tracer("ice")(HOUSE)
    for lost_at, unwatched in ((8, ["Frost"]), (9, [])):
        drift = first_drift(run.lined_up, truth, [stock, frost._replace(step=lost_at), blocks])
        assert (drift.position.step, [name.en for name in drift.unwatched]) == (8, unwatched)


def test_a_line_handed_to_the_caller_leads_to_where_it_was_made():
    run = traced(STYLES["ice_dicts.py"].edited("BLOCK(S) TO MAKE", "BLOCKS TO MAKE"))
    report = run.report
    assert run.text_of(report.rows[report.difference.row].made).startswith("yield")


def test_the_last_step_ends_in_the_call_that_holds_the_variables():
    run = traced(OBJECTS)
    report = run.report
    assert run.look(Cursor(report.commands), {}).look.scopes[0].function == "main"
    assert run.text_of(run.move(Cursor(report.commands), Stride.OVER, False)).startswith("print(")
    assert (
        run.text_of(run.move(Cursor(report.commands), Stride.OVER, True))
        == "for name, numbers in commands:"
    )


def test_a_step_leads_first_to_a_line_that_is_its_own():
    run = traced(OBJECTS)
    assert "if not self.has(r, c, h):" in OBJECTS.source.splitlines()[run.lines(8)[0] - 1]


def test_inside_the_roof_its_blocks_are_shown_as_they_were_at_the_wrong_line():
    unfilled = CORRECT["ice"].edited("if missing == 0 else", "if missing >= 0 else")
    run = traced(unfilled, trap("ice", "corner-shortage"))
    step = run.report.commands
    assert run.world_at(Position(step=step, substep=1)).held == []
    (blocks,), drift, line = run.world_at(run.report.difference.position)
    assert ((4, 5, 2), 0, 1) in blocks.differing
    assert (drift, line) == (None, run.report.difference.made.line)


def test_a_crash_is_placed():
    run = traced(OBJECTS.edited("broken = self.drop()", "broken = self.drop() // 0"))
    report = run.report
    assert (report.ending.visit.step, run.text_of(report.ending)) == (
        8,
        "broken = self.drop() // 0",
    )


def test_past_its_limit_a_record_says_so_and_the_output_is_still_compared():
    program = _program(OBJECTS.source)
    traced(OBJECTS)  # so that the probes are known, and only this input's record is cut
    run = Traced(
        "ice", program, HOUSE, lambda job: program(job.input, job.record and RecordPlan(100))
    )
    report = run.report
    assert (report.judgement.verdict.value, report.moments, report.drift) == ("right", 100, None)
    assert "limit" in report.notes[0].en
    assert run.world_at(Position(step=10)).held == []


def test_a_record_that_time_cut_short_says_so():
    program = _program(OBJECTS.source)

    def run(job):
        result = program(job.input, job.record)
        return result._replace(status=Status.TIMEOUT) if job.record else result

    (note,) = Traced("ice", program, HOUSE, run).report.notes
    assert note.en.startswith("Recording ran out of time.")


def test_a_long_set_up_is_shortened_and_the_commands_are_not():
    clearing = "spare = {}\nfor i in range(3000):\n    for j in range(5):\n        spare = j\n"
    plain, long = (
        Traced("ice", _program(start + OBJECTS.source), HOUSE) for start in ("\n" * 4, clearing)
    )
    assert long.report.matches == plain.report.matches
    assert long.report.moments < plain.report.moments + 500
    for step in range(1, plain.report.commands + 1):
        one, other = (run.look(Cursor(step), {}).extent for run in (plain, long))
        assert len(range(*one)) == len(range(*other))


def ended_with(result):
    """A run whose worker brings back no record."""
    return Traced("ice", python_program(""), HOUSE, lambda job: result).report


def test_a_run_that_could_not_be_recorded_says_so_and_is_still_compared():
    report = ended_with(RunResult(Status.FINISHED, ""))
    assert (report.difference.position.step, report.difference.made) == (1, None)
    assert "could not be recorded" in report.notes[0].en


def test_a_time_out_leads_to_the_line_that_it_names():
    report = ended_with(RunResult(Status.TIMEOUT, "", calls=(Call("main", 220), Call("fall", 94))))
    (claim,) = report.claims
    assert claim.sentence.en == ("It ran out of time.", " ", "It was at line ", 94, ".")
    assert (claim.line, [lead.line for lead in report.leads]) == (94, [94])


def test_an_overrun_is_remarked_on_once_even_if_the_output_is_right():
    overruns = tuple(RunWarning("index", 7, f"{index} 5") for index in (5, 6))
    right = _program(OBJECTS.source)(HOUSE)
    report = ended_with(right._replace(warnings=overruns))
    assert report.verdict.value == "right"
    assert [(each.kind, each.line) for each in report.remarks] == [("undefined", 7)]


def test_the_output_is_reported_first_and_the_probes_run_once_for_a_build():
    program = python_program(OBJECTS.source)
    first, second = (Traced("ice", program, text) for text in (HOUSE, HOUSE.replace("6 4", "6 3")))
    assert [bool(report.moments) for report in first.reports] == [False, True]
    assert len(first.jobs) == 2 + len(find_tracer("ice")(HOUSE).probes())
    assert [bool(job.record) for job in second.jobs] == [False, True]
    first.release()
    with pytest.raises(FrostboardError):
        first.lines(1)
    assert second.lines(1)
