"""Several modules in one file. Each is its file's name, whether it is a package, and its code."""
import sys


def run(package: str, modules: dict[str, tuple[str, bool, str]]) -> None:
    loaded_at_start = set(sys.modules)
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    class Importer:
        def find_spec(self, fullname: str, path: object, target: object = None) -> "ModuleSpec | None":
            if fullname not in modules:
                return None
            return ModuleSpec(fullname, self, is_package=modules[fullname][1])  # type: ignore[arg-type]

        def create_module(self, spec: ModuleSpec) -> None:
            return None

        def exec_module(self, module: ModuleType) -> None:
            module.__file__, _, code = modules[module.__name__]
            exec(compile(code, f"<{module.__file__}>", "exec"), vars(module))  # in <>, it is not sought on disk

    for name in modules.keys() - loaded_at_start:  # the bot's own comes before the library's
        sys.modules.pop(name, None)
    sys.meta_path.insert(0, Importer())
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__package__ = package
    Importer().exec_module(main)
