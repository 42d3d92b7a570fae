"""The one time-out policy: how long a run may take, and when a time-out counts."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.runs import MEMORY_LIMIT, Job, RunResult, Status, Work
from frostboard.checking.yardstick import yardstick_input
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

LARGE_INPUT = 100_000  # characters

# Limits in yardstick runs. See docs/performance.md for how far sound and quadratic ones are off.
_SMALL_LIMIT, _LARGE_LIMIT = 6, 40
_FULL_SIZE = 5_000_000  # characters; past the judge's largest input, the limit grows in step
_LEAST_SECONDS = 1.0
_YARDSTICK_SECONDS = 120.0
_HURRIED_SECONDS = 0.1
_HURRIED_SECONDS_PER_CHARACTER = 4e-6
_REMEMBERED_RUNS = 16
_BASE_OUTPUT_BYTES = 1 << 20
_OUTPUT_PER_CHARACTER = 8  # room for a plan with many failed moves
_NO_YARDSTICK = Text(
    "This machine's speed could not be measured. Try again, or set a time limit.",
    "没能测出本机的速度。请重试，或者手动指定时间限制。",
)


class Allowance(NamedTuple):
    """What a solution may use on one input."""

    seconds: float | None = None  # None for a time that is scaled to the machine
    megabytes: int = MEMORY_LIMIT >> 20
    files: str | None = None  # NAME, if it reads NAME.in and writes NAME.out


class Timer:
    """Gives one program's runs their limits."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self._yardstick: float | None = None  # the seconds of its latest run, once needed
        self._small_runs: deque[float] = deque(maxlen=_REMEMBERED_RUNS)

    def job(self, text: str) -> Job:
        _, megabytes, files = self._allowance
        return Job(text, self._limit(len(text)), _output_cap(text), megabytes << 20, files=files)

    def run(self, texts: Sequence[str], *, is_strict: bool = False) -> Work[list[RunResult]]:
        """The results of the first few inputs, up to the first that timed out.

        A machine can stall, so a time-out counts only if it comes twice under fitted limits.
        Most solutions pass small inputs within the least limit, and so need no yardstick.
        """
        if self._yardstick is None and max(map(len, texts)) >= LARGE_INPUT:
            yield from self._measure()
        jobs = [self.job(text)._replace(is_strict=is_strict) for text in texts]
        results: list[RunResult] = []
        for job, result in zip(jobs, (yield jobs), strict=False):
            if result.status is Status.TIMEOUT:
                return [*results, (yield from self._confirm(job))]
            self._remember(job.input, result)
            results.append(result)
        return results

    def hurry(self, text: str) -> Work[RunResult]:
        """A run that is cut off once it takes far longer than this program's recent ones.

        Its time-out proves nothing: confirm it with `run` before showing it.
        """
        job, usual = self.job(text), max(self._small_runs, default=_HURRIED_SECONDS)
        seconds = _HURRIED_SECONDS + 3 * usual + len(text) * _HURRIED_SECONDS_PER_CHARACTER
        (result,) = yield [job._replace(time_limit=min(job.time_limit, seconds))]
        self._remember(text, result)
        return result

    def describe(self, *, has_large: bool) -> Text:
        small, large = self._limit(0), self._limit(LARGE_INPUT)
        megabytes = self._allowance.megabytes
        if self._allowance.seconds:
            time = Text(f"{small:g} s a test", f"每个测试点 {small:g} 秒")
        elif self._yardstick is None:
            time = Text(
                f"{small:g} s a test, or more if this machine proves slow",
                f"每个测试点 {small:g} 秒，本机较慢时会放宽",
            )
        elif has_large:
            time = Text(
                f"{small:g} s a test and {large:g} s at full size, scaled to this machine",
                f"每个测试点 {small:g} 秒，满规模的 {large:g} 秒（已按本机速度换算）",
            )
        else:
            time = Text(
                f"{small:g} s a test, scaled to this machine",
                f"每个测试点 {small:g} 秒（已按本机速度换算）",
            )
        limits = Text(
            f"Frostboard's limits: {megabytes} MB, and {time.en}.",
            f"Frostboard 的限制：内存 {megabytes} MB，{time.zh}。",
        )
        if name := self._allowance.files:
            limits += Text(
                f"Programs must read {name}.in and write {name}.out.",
                f"程序须读 {name}.in、写 {name}.out。",
            )
        return limits

    def _limit(self, length: int) -> float:
        runs = _SMALL_LIMIT if length < LARGE_INPUT else _LARGE_LIMIT * max(1, length / _FULL_SIZE)
        scaled = (self._yardstick or 0.0) * runs
        return self._allowance.seconds or round(max(_LEAST_SECONDS, scaled), 1)

    def _confirm(self, timed_out: Job) -> Work[RunResult]:
        was_measured = self._yardstick is not None
        yield from self._measure()
        job = timed_out._replace(time_limit=self._limit(len(timed_out.input)))
        (result,) = yield [job]
        was_too_short = not was_measured and job.time_limit > timed_out.time_limit
        if result.status is Status.TIMEOUT and was_too_short:
            return (yield from self._confirm(job))
        return result

    def _measure(self) -> Work[None]:
        """The better of two runs, so that one stall does not loosen the limits."""
        if self._allowance.seconds:
            return
        text = yardstick_input()
        job = Job(text, _YARDSTICK_SECONDS, _output_cap(text), MEMORY_LIMIT, "yardstick")
        results = [*(yield [job]), *(yield [job])]
        times = [each.seconds for each in results if each.status is Status.FINISHED]
        if not times:
            raise FrostboardError(_NO_YARDSTICK)
        self._yardstick = min(times)

    def _remember(self, text: str, result: RunResult) -> None:
        if result.status is not Status.TIMEOUT and len(text) < LARGE_INPUT:
            self._small_runs.append(result.seconds)


def run_once(text: str, allowance: Allowance) -> Work[RunResult]:
    (result,) = yield from Timer(allowance).run([text])
    return result


def _output_cap(text: str) -> int:
    return _BASE_OUTPUT_BYTES + len(text) * _OUTPUT_PER_CHARACTER
