"""Imports modules from the build's bundles. Python calls `start` before it runs Pyodide's code.

A bundle is two marshalled dictionaries of bytecode: modules by their paths, and the code that
dataclasses and named tuples will write for those modules, by its source. Python's own zip importer
reads and unmarshals every module twice, and compiling that code is slower still.

Only built-in and frozen modules can be imported here, since all the others come through this one.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

modules: dict[str, bytes] = {}
generated: dict[str, bytes] = {}


def start(library: bytes) -> None:
    # Start-up makes many objects and almost no garbage. index.html turns the collector back on.
    gc.disable()
    install(library)
    sys.meta_path.insert(0, _Importer())


def install(bundle: bytes) -> None:
    more_modules, more_generated = marshal.loads(bundle)
    modules.update(more_modules)
    generated.update(more_generated)


class _Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for origin, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if origin in modules:
                loader: Any = self  # `importlib.abc.Loader` cannot be imported yet.
                return ModuleSpec(name, loader, origin=origin, is_package=is_package)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        names = vars(module)
        if module.__name__ == "dataclasses":
            names["exec"] = lambda source, *scopes: exec(_compiled(source, "exec"), *scopes)
        elif module.__name__ == "collections":
            names["eval"] = lambda source, *scopes: eval(_compiled(source, "eval"), *scopes)
        exec(marshal.loads(modules[names["__spec__"].origin]), names)


def _compiled(source: str, mode: str) -> "Any":
    """The build collects what this has compiled."""
    if source not in generated:
        generated[source] = marshal.dumps(compile(source, "<string>", mode))
    return marshal.loads(generated[source])
