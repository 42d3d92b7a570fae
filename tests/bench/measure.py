"""What the benchmarks share: frame times, and one way to print a figure beside its target."""

from itertools import pairwise
from statistics import median, quantiles

_RECORD_FRAMES = """() => {
  const times = (window.frameStarts = []);
  requestAnimationFrame(function note(now) {
    times.push(now);
    if (window.frameStarts === times) requestAnimationFrame(note);
  });
}"""


def frame_times(page, action):
    """The milliseconds that each frame took while `action()` ran."""
    page.evaluate(_RECORD_FRAMES)
    action()
    starts = page.evaluate("() => { const t = frameStarts; frameStarts = null; return t; }")
    return [later - earlier for earlier, later in pairwise(starts)]


def idle_frame_time(page):
    return median(frame_times(page, lambda: page.wait_for_timeout(1000)))


def slow_frame_ratio(page, action):
    """The 95th percentile of frame times during `action()`, over the same page's when idle."""
    idle = idle_frame_time(page)
    return quantiles(frame_times(page, action), n=20, method="inclusive")[-1] / idle


def report(label, value, unit="", *, at_most=None, at_least=None):
    line = f"{label:<62}{value:>9.2f} {unit:<3}"
    if at_most is not None:
        line += f" target at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    if at_least is not None:
        line += f" target at least {at_least:g}: {'met' if value >= at_least else 'MISSED'}"
    print(line.rstrip())
