"""Hatchling's hook, which puts the built site into the wheel."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatchling loads this file by its path, outside its package.
        sys.path.insert(0, f"{self.root}/py")
        from builder.paths import CACHE, DIST
        from builder.site import build_site

        if version == "editable":
            build_site(DIST)
        else:
            # Not dist/, where packaging tools put the wheel itself.
            build_site(CACHE / "wheel-site")
            build_data["force_include"][str(CACHE / "wheel-site")] = "frostboard/app/hosting/site"
