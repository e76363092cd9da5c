"""Several modules in one file. Each is its file's name, whether it is a package, and its code."""
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Optional


def run(package: str, modules: dict[str, tuple[str, bool, str]]) -> None:
    class Importer(MetaPathFinder, Loader):
        def find_spec(self, fullname: str, path: object, target: object = None) -> Optional[ModuleSpec]:
            return ModuleSpec(fullname, self, is_package=modules[fullname][1]) if fullname in modules else None

        def exec_module(self, module: ModuleType) -> None:
            module.__file__, _, code = modules[module.__name__]
            exec(compile(code, module.__file__, "exec"), vars(module))

    sys.meta_path.insert(0, Importer())
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__package__ = package
    Importer().exec_module(main)
