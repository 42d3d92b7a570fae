"""The files of the built page."""

import shutil
from pathlib import Path

from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

_IN_WHEEL = Path(__file__).resolve().parent / "site"
_IN_CHECKOUT = _IN_WHEEL.parent.parent.parent.parent.parent / "dist"
# Together, these mark a folder as holding a Frostboard site.
_LANDMARKS = ("frostboard.html", "index.html", "sw.js")


def find_site() -> Path:
    for folder in (_IN_WHEEL, _IN_CHECKOUT):
        if _holds_site(folder):
            return folder
    raise FrostboardError(
        Text(
            "The page has not been built. Run: python3 build.py",
            "页面尚未构建。请运行：python3 build.py",
        )
    )


def export(directory: str) -> None:
    """Copy the site into a folder. It may replace an earlier export, but nobody else's files."""
    site, target = find_site(), Path(directory)
    names = [path.relative_to(site) for path in site.rglob("*") if path.is_file()]
    # The pages go last, so that a folder being served never refers to a file not yet copied.
    names.sort(key=lambda name: (name.as_posix() in _LANDMARKS, name))
    taken = [name for name in names if (target / name).exists()]
    if taken and not _holds_site(target):
        raise FrostboardError(
            Text(
                f"{target / taken[0]} would be overwritten. Choose an empty folder.",
                f"这会覆盖 {target / taken[0]}。请选择一个空文件夹。",
            )
        )
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, target / name)
    print(f"Wrote the site to {target}. Put it on any static host, or open frostboard.html in it.")


def _holds_site(folder: Path) -> bool:
    return all((folder / name).is_file() for name in _LANDMARKS)
