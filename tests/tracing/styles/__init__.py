"""Right solutions in many styles, with the variables in which each keeps its world."""

from pathlib import Path

from tests.checking.solutions.solution import Solution

STYLES = {
    path.name: Solution(
        path.stem.split("_")[0],
        "cpp" if path.suffix == ".cpp" else "python",
        path.read_text("utf-8"),
    )
    for path in sorted(Path(__file__).parent.glob("[a-z]*_*.*"))
}
# The variables that hold the stock, frost and blocks, or the score and the pairs gone and cleared.
WORLDS = {
    "chess_flags.cpp": ["ans", "used", "used"],
    "chess_links.py": ["board.taken", None, None],
    "chess_sets.py": [None, "alive", "alive"],
    "ice_dicts.py": ["wallet", "cold", "placed"],
    "ice_from_one.cpp": ["bag", "cold", "a"],
    "ice_lists.py": ["kucun", "dong", "zhuan"],
    "ice_objects.py": ["field.purse", "field.chill", "field.pillars"],
    "ice_sets.cpp": ["spare", "rime", "cubes"],
    "ice_structs.cpp": ["lake.bag", "lake.tile.chill", "lake.tile.pillar"],
    "ice_vectors.cpp": ["have", "leng", "bing"],
}
