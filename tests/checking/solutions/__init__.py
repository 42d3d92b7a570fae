"""Our own solutions by name: correct ones, in each reading, and deliberately wrong ones."""

from tests.checking.solutions import chess, ice

CORRECT = ice.CORRECT | chess.CORRECT
OTHER_READINGS = ice.OTHER_READINGS | chess.OTHER_READINGS
WRONG = ice.WRONG | chess.WRONG
