"""The choices of "What happens next?", for every stop of the examples and of generated inputs."""

import re
from collections import Counter
from functools import cache

import pytest

from frostboard.app.examples import find_example, finished_run
from frostboard.app.registry import PROBLEMS, find_problem, generate
from frostboard.core.quiz import OPEN_QUESTION, numbers_around
from frostboard.core.run import Position

# Each true choice, and what the step's own title and output must then say.
AGREEMENTS = {
    r"(\d+) squares?": r"FREEZED \1 BLOCK",
    r"(\d+) blocks?": r"(SHE|FINALLY) HAS \1 ICE",
    r"It becomes part of the wall": "SUCCESSFULLY PUT",
    r"It is placed, but inside the house": "INSIDE THE HOUSE",
    r"It is placed, but off the plan": "MISSED",
    r"Refused: she has no block": "HAS NO ICE_BLOCK",
    r"Refused: it cannot go there": "CAN'T PUT",
    r"Refused: no block is there": "THERE IS NO",
    r"It comes out, and nothing breaks": "REMOVED AN ICE_BLOCK$",
    r"It comes out, and (\d+) blocks? will break": r"AND \1 BLOCK",
    r"(\d+) blocks?: she can pay": r"cost \1 of her",
    r"(\d+) blocks?: more than she has": r"needs \1 block.*MAKE ROOF",
    r"Yes, it is big enough": "is big enough",
    r"No: only the walls are too low": "must be at least 2, however.*TOO SMALL",
    r"No: .*floor.*": "all wall.*TOO SMALL",
    r"(\d+) inside, (\d+) outside": r" \1 ICE_BLOCK.S. INSIDE.* \2 ICE_BLOCK.S. OUTSIDE",
    r"Everything stays up": "The house stands",
    r"Loose wall blocks go back to stock": "are taken back",
    r"The roof comes down": "BROKEN WHEN REMOVING",
    r"At \((\d+, \d+)\)": r"door goes at .\1",
    r"Nowhere: .*": "TO FIX THE WALL",
    r"Nothing: wall .*": "DOOR IS OK WALL IS OK",
    r"Only cut a door": "NO DOOR WALL IS OK",
    r"Only mend the wall": "DOOR IS OK WALL NEED",
    r"Mend the wall and cut a door": "NO DOOR WALL NEED",
    r"Yes, it is perfect": "IS PERFECT",
    r"No, only because of the door": "also have (a full doorway[^,]*|the door)(, the door)?[^,]*$",
    r"No, only because of strays or holes": "also have no (?!.*door)",
    r"No, for both reasons": "also have (?=.*door)(?=.*no (strays|holes))",
    r"A pair goes": "^Pair [0-9]+ goes",
    r"It fails: the cell is occupied": "^The cell is occupied",
    r"It fails: a ray meets nothing": "^(A ray meets nothing|Neither ray)",
    r"It fails: the colours differ": "^The colours differ",
    r"Pair (\d+)": r"^Pair \1 goes",
    r"It joins the queue": "^Pair [0-9]+ joins",
    r"It fails: there is no empty cell to stand on": "nowhere to stand|is taken by",
    r"It fails: another piece is in the way": "Both must be",
    r"None": "None needs another try",
    r"Stop: no more can go": "^The queue is empty",
}


@cache
def asked(problem):
    """Each question, with its position and all that the page says once it is revealed."""
    texts = [each.text for each in find_problem(problem).examples() if len(each.text) < 3000]
    for family in find_problem(problem).families():
        size = max(family.min_size, min(family.default_size, 20))
        texts += [generate(problem, family.id, size, seed) for seed in (1, 2)]
    found = []
    for text in texts:
        run = finished_run(problem, text)
        for track in run.summary().tracks:
            assert run.question(Position(track.id)) is None
            lines, steps = track.output.split("\n"), len(track.tones)
            for step in sorted({*range(1, min(steps, 60)), steps} - {0}):
                for substep in range(track.inner_stops.get(step, 0) + 1):
                    position = Position(track.id, step, substep)
                    question, frame = run.question(position), run.frame(position)
                    said = [frame.title.en, frame.explanation.en, *lines[slice(*frame.printed)]]
                    if question != OPEN_QUESTION:
                        found.append((question, position, " ".join(said)))
    return found


def agrees(choice, said):
    if retried := re.search(r"Try ([\d, and]+) again", said):
        return sorted(re.findall(r"\d+", retried[1])) == sorted(re.findall(r"\d+", choice.en))
    (match,) = [m for words in AGREEMENTS if (m := re.fullmatch(words, choice.en))] or [None]
    if not match:
        return False
    expected = re.sub(r"\\(\d)", lambda group: match[int(group[1])], AGREEMENTS[match.re.pattern])
    return bool(re.search(expected, said))


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_marked_choice_is_what_happens(problem):
    for question, _, said in asked(problem):
        assert agrees(question.choices[question.answer], said), (question, said)
        assert 2 <= len(question.choices) <= 4, question
        for language in ("en", "zh"):
            words = {choice.in_language(language) for choice in question.choices}
            assert len(words) == len(question.choices), question


def test_every_track_and_every_stage_of_the_roof_is_asked_about():
    assert {at.track for _, at, _ in asked("chess")} == {"input", "plan", "algorithm"}
    assert {at.substep for _, at, _ in asked("ice")} == set(range(8))


@pytest.mark.parametrize("mistakes", [(), (30, 31), (5,), (25, 5, 6)])
def test_a_true_number_has_no_favourite_place(mistakes):
    lists = [numbers_around(20, mistakes, seed) for seed in range(600)]
    assert all(len(set(each)) == 4 and set(mistakes[:1]) <= set(each) for each in lists)
    assert max(Counter(each.index(20) for each in lists).values()) < 0.4 * len(lists)


def question_at(example, *position):
    problem, found = find_example(example)
    return finished_run(problem, found.text).question(Position(*position))


def test_a_question_does_not_depend_on_what_was_looked_at_before():
    run = finished_run("ice", find_example("lesson")[1].text)
    backwards = [run.question(Position(step=step)) for step in range(30, 0, -1)]
    assert backwards[::-3] == [question_at("lesson", "input", step) for step in range(1, 31, 3)]


def test_the_algorithm_names_the_pair_and_tells_trying_from_removing():
    prompts = [question_at("algorithm", "algorithm", step).prompt.en for step in range(1, 12)]
    assert all(re.match(r"Pair \d", prompt) for prompt in prompts)
    assert {"is tried from" in prompt for prompt in prompts} == {True, False}


@pytest.mark.parametrize(
    ("example", "position"),
    [
        ("biggest-or-cheapest", ("input", 999)),
        ("bare-ring", ("input", 999)),
        ("single-square", ("input", 999)),
        ("trap-same-direction-twice", ("input", 1)),
    ],
)
def test_a_step_that_the_problem_leaves_open_is_not_marked(example, position):
    problem, found = find_example(example)
    run = finished_run(problem, found.text)
    step = run.frame(Position(*position)).position.step
    assert OPEN_QUESTION in [run.question(Position("input", step, stage)) for stage in range(8)]
