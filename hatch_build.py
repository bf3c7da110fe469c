"""Puts the built site inside the wheel, so that an installed Tableside needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout builds from its sources each time.
        sys.path.insert(0, str(Path(self.root, "py")))
        from tableside.host import site
        from tableside.host.errors import HostError

        self.built = TemporaryDirectory(prefix="tableside-")
        try:
            site.write(site.load(), Path(self.built.name))
        except HostError as error:
            sys.exit(f"tableside: {error}")
        build_data["force_include"][self.built.name] = f"tableside/host/{site.PACKAGED.name}"
