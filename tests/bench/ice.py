"""The ice house: frames on a full-size input, and how time and memory grow with the commands."""

import gc
import tracemalloc
from itertools import islice, product, repeat
from random import Random
from statistics import median
from time import process_time

from frostboard.core.run import Position
from frostboard.problems.ice import solve
from frostboard.problems.ice.engine.house import Footprint
from frostboard.problems.ice.engine.input import LIMIT, Put, Remove, Site
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer, wall_cells
from tests.bench.measure import report, slow_frame_ratio
from tests.ice.inputs import loaded
from tests.page.ice_stage import IceStage
from tests.page.visitor import plain_link, visiting

_EACH_FRAME = """async ([frames, action]) => {
  const act = new Function("frame", action);
  for (let frame = 0; frame < frames; frame++) {
    act(frame);
    await new Promise(requestAnimationFrame);
  }
}"""
_SCRUB = """
  const timeline = document.querySelector("[data-testid=timeline]");
  timeline.value = 1000 - Math.abs(((frame * 9) % 1600) - 800);
  timeline.dispatchEvent(new Event("input", { bubbles: true }));"""
_TURN = 'if (frame % 20 === 0) document.querySelector(".camera-bar button").click();'
# Counts the frames from the release of the button to the one that draws the changed stock. They
# tick from before the click: on an idle page, the first request for a frame is answered at once.
_WATCH_CLICK = """() => {
  const stock = document.querySelector("[data-testid=ice-stock]");
  const before = stock.textContent;
  let released = null;
  const note = () => { released = performance.now(); };
  addEventListener("pointerup", note, { once: true, capture: true });
  window.drawing = (async () => {
    let frames = 0;
    while (stock.textContent === before) {
      await new Promise(requestAnimationFrame);
      if (released) frames++;
    }
    return [frames, performance.now() - released];
  })();
}"""


def tall_house():
    """16 x 16 x 20 with 1,000 commands: walls of full height, on a frosty field."""
    footprint = Footprint(2, 2, 11, 11)
    composer = Composer(World(Site(16, 20, footprint)))
    composer.stock_up(740)
    composer.put(wall_cells(footprint, 17, door=(12, 7)))
    pillar = [(2, column, height) for height in range(17, 20) for column in range(2, 13)]
    composer.put(pillar)
    composer.stock_up(composer.world.stock + 60)
    while len(composer.commands) < 1000:
        composer.do(Remove(pillar[-1]) if pillar[-1] in composer.world.blocks else Put(pillar[-1]))
    return str(composer.finish(roof=False))


def _on_large_field(cells):
    composer = Composer(World(Site(64, 64, Footprint(0, 0, 3, 3))))
    composer.stock_up(len(cells))
    composer.put(cells)
    return composer


def building(commands):
    return _on_large_field(
        [
            (r, c, h)
            for h, r, c in islice(product(range(64), range(20), range(20)), commands * 15 // 16)
        ]
    )


def quarry(commands):
    """A cube that stands on a single block, taken apart at random."""
    side = int((commands * 0.5) ** (1 / 3))
    cube = [(r, c, h + 1) for h, r, c in product(range(side), repeat=3)]
    composer = _on_large_field([(0, 0, 0), *cube])
    for cell in Random(0).sample(cube[side * side :], len(cube) - side * side):
        composer.do(Remove(cell))
    return composer


def _winding(length, gap=1):
    """A path from (0, 0, 1), to and fro in layers. It keeps out of the last two columns."""
    layer = []
    for row in range(0, 64, 2):
        layer += [(row, column) for column in range(62)[:: (-1) ** (row // 2)]]
        layer.append((row + 1, layer[-1][1]))
    path = []
    for level, height in enumerate(range(1, 40, gap + 1)):
        path += [(*square, height) for square in layer[:-1][:: (-1) ** level]]
        path += [(*path[-1][:2], height + rise) for rise in range(1, gap + 1)]
    return path[:length]


def snake(commands):
    """One long chain, shortened from its free end."""
    chain = [(0, 0, 0), *_winding(commands * 12 // 25)]
    composer = _on_large_field(chain)
    composer.remove(reversed(chain))
    return composer


def _arch(length, gap=1):
    """A winding path, and the two feet that make it a loop through the ground."""
    path = _winding(length, gap)
    while path[-1][1] != 61:
        path.pop()
    row, _, height = path[-1]
    return path, [(0, 0, 0), (row, 62, height), *((row, 63, h) for h in range(height + 1))]


def _cut_and_mended(commands, cells, cuts):
    """`cuts` gives the cells to take out together, which are then put back."""
    composer = _on_large_field(cells)
    script = composer.commands  # not played here, where each cut would be a search
    for cut in cuts:
        if len(script) + 2 * len(cut) > commands:
            break
        script += [*map(Remove, cut), *map(Put, cut)]
    return composer


def loop(commands):
    """A loop that grows with the commands, cut and mended at one place."""
    path, feet = _arch(commands // 2)
    return _cut_and_mended(commands, feet + path, repeat([path[len(path) // 2]]))


def roving(commands):
    """The same loop, cut and mended anywhere."""
    path, feet = _arch(commands // 2)
    cuts = ([cell] for cell in Random(0).choices(path, k=commands))
    return _cut_and_mended(commands, feet + path, cuts)


def ladder(commands):
    """A loop of two rails with rungs, cut right through anywhere."""
    path, feet = _arch(commands // 5, gap=3)
    rail, rungs = ([(r, c, h + rise) for r, c, h in path] for rise in (2, 1))
    cells = list(dict.fromkeys(feet + path + rungs[::2] + rail))
    cuts = (
        [path[at], rail[at]] for at in Random(0).choices(range(1, len(path) - 1, 2), k=commands)
    )
    return _cut_and_mended(commands, cells, cuts)


def ribbon(commands):
    """A loop two blocks thick, which is full of small loops, cut right through anywhere."""
    path, feet = _arch(commands // 4, gap=2)
    upper = [(r, c, h + 1) for r, c, h in path]
    cuts = Random(0).choices(list(zip(path, upper, strict=True)), k=commands)
    return _cut_and_mended(commands, list(dict.fromkeys(feet + path + upper)), cuts)


def _live(text):
    """To the end, and then back to the start."""
    run = loaded(text)
    run.summary()
    run.frame(Position())


def _seconds(play, text, repeats):
    gc.collect()
    start = process_time()
    for _ in range(repeats):
        play(text)
    return (process_time() - start) / repeats


def _peak_bytes(text):
    tracemalloc.start()
    _live(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure_growth():
    for shape in (building, quarry, snake, loop, roving, ladder, ribbon):
        small, large = (shape(commands).finish(roof=False) for commands in (2000, LIMIT.commands))
        tenfold = 10 * len(small.commands) / len(large.commands)
        print(f"Ice, {shape.__name__}: {len(large.commands):,} commands")
        small, large = str(small), str(large)
        for name, play in (("command line", solve), ("live run", _live)):
            # Spells of equal length, in turns: a short one alone can fall in a quick moment.
            rounds = [(_seconds(play, small, 10), _seconds(play, large, 1)) for _ in range(5)]
            label = f"  {name}: {median(b for _, b in rounds):.2f} s; over a tenth of the commands"
            report(label, tenfold * median(b / a for a, b in rounds), "x", at_most=15)
        if shape in (building, ribbon):  # tracing memory is slow
            growth = _peak_bytes(large) / _peak_bytes(small)
            report("  memory, likewise", tenfold * growth, "x", at_most=15)


def measure_page():
    with visiting() as visitor:
        page = visitor.open(plain_link("ice", tall_house(), step=1000))
        stage = IceStage(page)
        for name, action in (("turning", _TURN), ("scrubbing", _SCRUB)):
            ratio = slow_frame_ratio(page, lambda a=action: page.evaluate(_EACH_FRAME, [240, a]))
            report(f"Ice, {name}: 95th percentile frame over idle", ratio, "x", at_most=1.5)

        page.get_by_test_id("ice-put").click()
        for name, step in (("at the end", 1000), ("in the middle", 500)):
            page.get_by_test_id("timeline").fill(str(step))
            stage.look()
            clicks = []
            for column in range(2, 13):
                page.mouse.move(*stage.face((15 if step == 500 else 14, column, 0)))
                page.evaluate(_WATCH_CLICK)
                page.wait_for_timeout(600)
                page.mouse.down()
                page.mouse.up()
                clicks.append(page.evaluate("drawing"))
            frames, milliseconds = zip(*clicks, strict=True)
            report(f"Ice, click {name}: drawn in frame, median", median(frames), at_most=2)
            report(f"  slowest of {len(frames)}", max(frames))
            report("  until that frame starts, median", median(milliseconds), "ms")


def run() -> None:
    measure_growth()
    measure_page()
