"""Which lines a wrong run leads to. tests/bench/lines.py measures that on longer programs."""

from frostboard.app.registry import find_checker, find_course
from frostboard.checking.failure import failures_of
from frostboard.checking.runs import RunWarning
from frostboard.tracing.evidence.source import Source
from frostboard.tracing.recorded_run import InHand
from tests.checking.solutions import CORRECT
from tests.tracing.recording import Traced, python_program
from tests.tracing.styles import STYLES

MODEL = CORRECT["ice"]
# A perfect house, but for one block inside it.
WALLS = [(r, c) for r in range(3) for c in range(3) if (r, c) not in ((1, 1), (0, 1))]
COMMANDS = [
    *[f"ICE_BARRAGE {row} 0 6 5" for row in range(6) for _ in range(4)],
    "MAKE_ICE_BLOCK",
    *[f"PUT_ICE_BLOCK {r} {c} {h}" for r, c in WALLS for h in range(2)],
    "PUT_ICE_BLOCK 1 1 0",
    "MAKE_ROOF",
]
HOUSE = "\n".join(["6", "5", "0 0 3 3", str(len(COMMANDS)), *COMMANDS, ""])


def leads(solution, which=None, named_rule=None, warnings=()):
    """The kind and text of each. `which` is the place of the finding among the run's failures."""
    program = python_program(solution.source)
    failures = failures_of(find_checker("ice").read(HOUSE), program(HOUSE))
    finding = None if which is None else InHand(failures[which].symptom, named_rule)

    def run_job(job):
        return program(job.input, job.record)._replace(warnings=warnings)

    run = Traced("ice", program, HOUSE, run_job, finding)
    assert 0 < len(run.report.leads) <= 3
    return [(lead.kind, run.text_of(lead)) for lead in run.report.leads]


def test_a_misspelling_and_a_later_fault_each_have_their_own_leads():
    wrong = MODEL.edited("INSIDE THE HOUSE NEED", "INSIDE THE HOSUE NEED", "strays == 0 and ", "")
    ((_, misspelt),) = leads(wrong, 0)
    assert "HOSUE" in misspelt
    later = [text for _, text in leads(wrong, 1)]
    assert later[0].startswith("if gaps == 2 and bill == 0")
    assert misspelt not in later


def test_a_missing_line_leads_to_what_skipped_it():
    inside = '    print(len(inside), "ICE_BLOCK(S) INSIDE'
    wrong = MODEL.edited(inside, f"    if len(inside) > top:\n    {inside}")
    assert leads(wrong)[0] == ("record", "if len(inside) > top:")


def test_a_command_that_does_nothing_leads_to_the_choice_between_commands():
    wrong = MODEL.edited("        make_roof()", "        pass")
    assert leads(wrong)[0] == ("record", 'elif command == "REMOVE_ICE_BLOCK":')


def test_the_untouched_starter_leads_into_the_empty_function_of_the_first_command():
    starter = find_course("ice").starter.python
    run = Traced("ice", python_program(starter), HOUSE)
    (lead,) = run.report.leads
    functions = [line for line in starter.splitlines()[: lead.line] if line.startswith("def ")]
    assert functions[-1].startswith("def barrage")


def test_an_overrun_comes_first():
    wrong = MODEL.edited("strays == 0 and ", "")
    line = wrong.source.splitlines().index("    stock -= 1") + 1
    assert leads(wrong, warnings=(RunWarning("index", line, "5 5"),))[0] == (
        "overrun",
        "stock -= 1",
    )


def test_a_named_mistake_leads_to_its_stage_though_it_shows_in_a_later_one():
    wrong = MODEL.edited("    stock += len(inside) + len(outside)\n", "")
    assert not any("outside" in text for _, text in leads(wrong, 0))
    assert any(kind == "mistake" and "outside" in text for kind, text in leads(wrong, 0, "strays"))


def test_a_value_that_a_call_gave_leads_into_the_call():
    wrong = MODEL.edited("    return len(seen)", "    count = len(seen) - 1\n    return count")
    assert leads(wrong)[0] == ("record", "count = len(seen) - 1")


def test_the_code_that_reads_numbers_is_no_lead():
    wrong = MODEL.edited(
        *("    return [int(next(tokens))", "    return [0 + int(next(tokens))"),
        *("put(*read(3))", "r, c, h = read(3)\n        put(r, c, h // h)"),
    )
    assert leads(wrong) == [("record", "put(r, c, h // h)")]


def test_a_line_with_several_assignments_is_followed_through_one():
    source = Source("if (b < bill) gaps = g, bill = min(b, c), central = off;\na, b = x, y")
    assert [name for (name,) in source.names(1, "bill")] == ["if", "b", "bill", "min", "c"]
    assert ["x"] in source.names(2, "a")


def test_gathered_output_leads_to_the_line_that_made_it():
    ((_, text),) = leads(STYLES["ice_objects.py"].edited("DOOR IS OK", "DOOR IS OK!"))
    assert "DOOR IS OK!" in text
