"""join_python.py MAIN LOADER OUTPUT LISTING: if MAIN imports modules of its own, writes them all as one file.

LOADER is the text of python_loader.py. LISTING gets the files that went in, one a line.
"""
import ast
import os
import sys
import tokenize
import traceback
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path
from typing import Iterator, Optional

SITE_LIBRARIES = {"numpy", "pandas", "scipy"}


def text_of(file: Path) -> str:
    with tokenize.open(file) as source:
        return source.read()


def literal_of(text: str) -> str:
    """As readable as the text itself, wherever its own quotes allow."""
    text = text if text.endswith("\n") else text + "\n"
    for quotes in ("'''", '"""'):
        if quotes not in text:
            return f"r{quotes}{text}{quotes}"
    return "'''" + text.replace("\\", "\\\\").replace("'''", "\\'\\'\\'") + "'''"


def names_imported_by(tree: ast.AST, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module") and node.args:
            if isinstance(node.args[0], ast.Constant) and not str(node.args[0].value).startswith("."):
                yield str(node.args[0].value)


def texts_in(expression: ast.AST, tree: ast.AST) -> Iterator[str]:
    """In the order written, with those of the assignments to a variable in its place."""
    if isinstance(expression, ast.Constant) and isinstance(expression.value, str):
        yield expression.value
    for node in ast.walk(tree) if isinstance(expression, ast.Name) else ():
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == ast.unparse(expression):
            if node.lineno < expression.lineno:
                yield from texts_in(node.value, tree)
    for child in ast.iter_child_nodes(expression):
        yield from texts_in(child, tree)


def folders_added_by(method: str, tree: ast.AST, main: Path) -> Iterator[str]:
    """What `sys.path.append(...)` or its like may mean: the folder that it names, near the main file."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == f"sys.path.{method}":
            named = [text.strip("/") for text in texts_in(node, tree)]
            yield from (str(start.joinpath(*named).resolve()) for start in (main.parent, main.parent.parent))


def tree_of(file: Path) -> ast.Module:
    compile(text_of(file), str(file), "exec")  # it finds faults that parsing does not
    return ast.parse(text_of(file))


class Project:
    def __init__(self, main: Path) -> None:
        tree = tree_of(main)
        imports = [node for node in tree.body if isinstance(node, (ast.Import, ast.ImportFrom))]  # those that must work
        self.root = main.parent
        for _ in range(max((getattr(node, "level", 0) for node in imports), default=0)):
            self.root = self.root.parent
        while (self.root / "__init__.py").exists() and self.root != self.root.parent:
            self.root = self.root.parent
        self.package = ".".join(main.parent.relative_to(self.root).parts)
        self.home = main.parent
        self.before_library = [*folders_added_by("insert", tree, main), str(main.parent)]
        self.after_library = [*folders_added_by("append", tree, main), str(self.root)]
        needed = {name.partition(".")[0] for node in imports for name in names_imported_by(node, self.package)}
        # `python3 -m bots.main` finds modules in the folder above.
        self.sought_above = (needed - SITE_LIBRARIES) | {self.home.name}
        self.files: dict[str, Optional[Path]] = {}  # none for a package that is only a folder
        self.folders: dict[str, list[str]] = {}
        self.add_imports_of(tree, self.package)

    def search_path(self, name: str) -> list[str]:
        if name in getattr(sys, "stdlib_module_names", ()):
            return self.before_library
        folders = self.before_library + self.after_library
        is_above = name in self.sought_above and PathFinder.find_spec(name, folders) is None
        return [str(self.home.parent)] if is_above else folders

    def add_imports_of(self, tree: ast.AST, package: str) -> None:
        for name in names_imported_by(tree, package):
            parts = name.split(".")
            if parts[-1] == "*":
                self.add(".".join(parts[:-1]))
                for folder in self.folders.get(".".join(parts[:-1]), []):
                    for file in sorted(Path(folder).glob("[!_]*.py")):  # its __all__ may name any of them
                        self.add(".".join([*parts[:-1], file.stem]))
            else:
                self.add(name)

    def add(self, name: str) -> None:
        parent = name.rpartition(".")[0]
        if parent:
            self.add(parent)
        if name in self.files or name in sys.builtin_module_names:
            return
        folders = self.folders.get(parent, []) if parent else self.search_path(name)
        spec = PathFinder.find_spec(name.rpartition(".")[2], folders)
        if spec is None or (spec.origin and not spec.origin.endswith(".py")):
            return
        file = self.files[name] = Path(spec.origin) if spec.origin else None
        if spec.submodule_search_locations is not None:
            self.folders[name] = list(spec.submodule_search_locations)
        if file:
            self.add_imports_of(tree_of(file), name if name in self.folders else parent)

    def modules(self) -> dict[str, Optional[Path]]:
        """A plain folder is a package only if a module in it is used, or it could hide one of the library's."""
        used = [name for name, file in self.files.items() if file]
        return {name: file for name, file in sorted(self.files.items())
                if file or any(other.startswith(name + ".") for other in used)}


def main(main_name: str, loader: str, output: str, listing: str) -> None:
    main_file = Path(os.path.abspath(main_name))
    project = Project(main_file)
    modules = project.modules()
    if not modules:
        return

    def entry(name: str, file: Optional[Path]) -> str:
        shown = (file.relative_to(project.root) if file.is_relative_to(project.root) else file.name) if file else name
        source = literal_of(text_of(file)) if file else "''"
        return f"    {name!r}: ({str(shown)!r}, {name in project.folders}, {source}),\n"

    entries = "".join(entry(name, file) for name, file in [("__main__", main_file), *modules.items()])
    text = f"{loader}\n\nrun({project.package!r}, {{\n{entries}}})\n"
    Path(output).write_text(text, encoding="utf-8")
    Path(listing).write_bytes(b"\n".join(bytes(file) for file in [main_file, *modules.values()] if file))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (SyntaxError, ValueError, ImportError, OSError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
