from difflib import unified_diff

import pytest

from frostboard.app.registry import PROBLEMS
from tests.transcripts import transcript


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_examples_are_explained_in_the_stored_words(problem):
    changes = [
        line
        for path, text in transcript.transcripts(problem).items()
        for line in unified_diff(
            path.read_text("utf-8").splitlines(), text.splitlines(), path.name, "now", n=1
        )
    ]
    if changes:
        pytest.fail("\n".join([*changes[:80], "", transcript.__doc__]), pytrace=False)
