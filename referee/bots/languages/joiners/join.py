"""join.py LOADER MAIN OUTPUT: joins a Python project, as projects/joiners.cpp describes.

LOADER is the text of loader.py. Python's own finder says where each module is.
"""
import ast
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import decode_source, resolve_name

SITE_LIBRARIES = {"numpy", "pandas", "scipy"}
SITE_VERSION = (3, 11)
STANDARD_FOLDER = os.path.dirname(os.__file__)
WAYS_TO_STEER_IMPORTS = ("sys.path", "from sys import", "addsitedir", "import_module", "__import__")

# Runs a bot up to its first input, and prints its search path and the names of its modules.
PROBE = """
import os, runpy, signal, sys
main, module, root = sys.argv[1:]
report = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
def stop(*_):
    loaded = [name for name, one in list(sys.modules.items()) if getattr(getattr(one, "__spec__", 0), "origin", 0)]
    print(ascii(([os.path.abspath(folder) for folder in sys.path], loaded)), file=report, flush=True)
    os._exit(0)
class Input:
    __iter__ = __next__ = read = readline = readlines = stop
    def __getattr__(self, name): return self if name == "buffer" else getattr(sys.__stdin__, name)
signal.signal(signal.SIGALRM, stop)
signal.alarm(10)
sys.stdin, sys.argv, sys.path[0] = Input(), [main], root if module else os.path.dirname(main)
try:
    runpy.run_module(module, run_name="__main__") if module else runpy.run_path(main, run_name="__main__")
finally:
    stop()
"""


def declares_encoding(data: bytes) -> bool:
    return any(line.lstrip().startswith(b"#") and (b"coding:" in line or b"coding=" in line)
               and b"utf-8" not in line.lower() for line in data.splitlines()[:2])


def text_of(file: str) -> str:
    with open(file, "rb") as source:
        data = source.read()
    if declares_encoding(data):  # the one file is in UTF-8
        lines = decode_source(data).split("\n")
        return "\n".join([line.replace("coding", "charset") if line.lstrip().startswith("#") else line
                          for line in lines[:2]] + lines[2:])
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def literal_of(text: str) -> str:
    """As readable as the text itself, wherever its own quotes allow."""
    text = text if text.endswith("\n") else text + "\n"
    for quotes in ("'''", '"""'):
        if quotes not in text:
            return f"r{quotes}{text}{quotes}"
    return "'''" + text.replace("\\", "\\\\").replace("'''", "\\'\\'\\'") + "'''"


def names_imported_by(node: ast.AST, package: str) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and (package or not node.level):
        module = resolve_name("." * node.level + (node.module or ""), package)
        return [f"{module}.{alias.name}" for alias in node.names]
    if isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", "")) == "import_module":
        name = node.args[0] if node.args else None
        return [name.value] if isinstance(name, ast.Constant) and not str(name.value).startswith(".") else []
    return []


def is_standard(name: str) -> bool:
    folders = [STANDARD_FOLDER, os.path.join(STANDARD_FOLDER, "lib-dynload")]
    return (name in sys.builtin_module_names or name in getattr(sys, "stdlib_module_names", ())
            or PathFinder.find_spec(name, folders) is not None)


def is_installed(folder: str) -> bool:
    return folder.startswith(STANDARD_FOLDER) or "site-packages" in folder or "dist-packages" in folder


class Module:
    def __init__(self, file: str, package: str) -> None:
        self.file, self.package, self.text = file, package, text_of(file)
        self.tree = ast.parse(self.text, file)
        compile(self.tree, file, "exec")  # it finds faults that parsing does not
        nodes = ast.walk(self.tree) if "import" in self.text else ()
        self.imports = [name for node in nodes for name in names_imported_by(node, package)]


class Project:
    def __init__(self, file: str) -> None:
        self.home = self.root = os.path.dirname(file)
        levels = [getattr(node, "level", 0) for node in ast.parse(text_of(file), file).body]
        for _ in range(max(levels, default=0)):
            self.root = os.path.dirname(self.root)
        while os.path.exists(os.path.join(self.root, "__init__.py")) and self.root != "/":
            self.root = os.path.dirname(self.root)
        self.main = Module(file, os.path.relpath(self.home, self.root).replace("/", ".").strip("."))
        added = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
        self.search([self.home, *added, STANDARD_FOLDER], [])
        if any(way in module.text for module in self.sources() for way in WAYS_TO_STEER_IMPORTS):
            self.search(*self.probe(os.getcwd(), any(levels)))
            if self.missing() and self.home != os.getcwd():  # its paths may be meant from its own folder
                self.search(*self.probe(self.home, any(levels)))

    def probe(self, folder: str, is_module: bool) -> tuple[list[str], list[str]]:
        import subprocess  # few bots need it, and it is slow to load
        name = f"{self.main.package}.{os.path.basename(self.main.file)[:-3]}" if is_module else ""
        run = subprocess.run([sys.executable, "-B", "-c", PROBE, self.main.file, name, self.root], cwd=folder,
                             stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        path, loaded = ast.literal_eval(run.stdout) if run.stdout else (self.path, [])
        return path, loaded

    def search(self, path: list[str], loaded: list[str]) -> None:
        self.path = path
        self.modules: dict[str, "Module | None"] = {}  # none for a package that is only a folder
        self.folders: dict[str, list[str]] = {}
        for name in self.main.imports + [name for name in loaded if name != "__main__"]:
            self.add(name, self.path)
        # `python3 -m bots.main` also finds modules from the folder that it is run in.
        for folder in (self.root, os.path.dirname(self.home), os.getcwd()):
            while [name for name in self.missing() if self.add(name, [folder])]:
                for name in [name for module in self.sources() for name in module.imports]:
                    self.add(name, self.path)

    def add(self, name: str, path: list[str]) -> bool:
        """Returns whether it is the project's own."""
        parent, _, last = name.rpartition(".")
        if parent and not self.add(parent, path):
            return False
        if last == "*":  # a package's __all__ may name any of its modules
            for folder in self.folders.get(parent, []):
                for file in sorted(os.listdir(folder)):
                    if file.endswith(".py") and not file.startswith("_"):
                        self.add(f"{parent}.{file[:-3]}", path)
        if name in self.modules or name in sys.builtin_module_names:
            return name in self.modules
        spec = PathFinder.find_spec(last, self.folders.get(parent, []) if parent else path)
        if spec is None:
            return False
        folders = list(spec.submodule_search_locations or [])
        if is_installed(spec.origin or folders[0]) or (spec.origin and not spec.origin.endswith(".py")):
            return False
        if folders:
            self.folders[name] = folders
        module = self.modules[name] = Module(spec.origin, name if folders else parent) if spec.origin else None
        for imported in module.imports if module else []:
            self.add(imported, self.path)
        return True

    def sources(self) -> list[Module]:
        return [self.main, *(module for module in self.modules.values() if module)]

    def missing(self) -> dict[str, str]:
        """What the site lacks and the bot is sure to import, with where it does."""
        tops = {name.partition(".")[0] for module in self.sources() for name in module.imports}
        if not self.folders and all(top in self.modules or top in SITE_LIBRARIES or is_standard(top) for top in tops):
            return {}  # the usual case, which needs no walk through the code
        functions: dict[str, list[tuple[ast.AST, Module]]] = {}
        for module in self.sources():
            for node in ast.walk(module.tree):
                if isinstance(node, ast.FunctionDef):
                    functions.setdefault(node.name, []).extend((line, module) for line in node.body)
        left: list[tuple[ast.AST, Module]] = [(self.main.tree, self.main)]
        reached, missing = set(), {}
        while left:
            node, module = left.pop()
            for name in names_imported_by(node, module.package):
                parts = name.split(".")
                steps = [".".join(parts[:end + 1]) for end in range(len(parts))]
                for step in steps:
                    if (own := self.modules.get(step)) and step not in reached:
                        reached.add(step)
                        left.append((own.tree, own))
                for step in steps[:-1] if isinstance(node, ast.ImportFrom) else steps:
                    parent = step.rpartition(".")[0]
                    is_sought = parent in self.folders if parent else not (step in SITE_LIBRARIES or is_standard(step))
                    if is_sought and step not in self.modules:
                        missing[step] = f"{module.file}:{getattr(node, 'lineno')}"
            called = "__init__" if isinstance(node, ast.Call) else getattr(node, "id", getattr(node, "attr", ""))
            left += functions.pop(called, [])
            is_optional = isinstance(node, (ast.Try, ast.FunctionDef)) or (
                isinstance(node, ast.If) and "__name__" not in ast.dump(node.test))
            left += [] if is_optional else [(child, module) for child in ast.iter_child_nodes(node)]
        return missing

    def objections(self) -> list[str]:
        found = [f"{place} imports {name}, which is neither in the project nor on CodinGame. The site has the standard "
                 "library, NumPy, pandas and SciPy" for name, place in self.missing().items()]
        for module in self.sources() if sys.version_info[:2] > SITE_VERSION else []:
            try:
                ast.parse(module.text, feature_version=SITE_VERSION)
            except SyntaxError as error:
                found.append(f"{module.file}:{error.lineno} is too new for CodinGame's Python 3.11: {error.msg}")
        return found

    def joined(self, loader: str) -> str:
        def entry(name: str, module: "Module | None") -> str:
            shown = os.path.relpath(module.file, self.root) if module else name
            source = literal_of(module.text) if module else "''"
            return f"    {name!r}: ({shown!r}, {name in self.folders}, {source}),\n"

        # A plain folder is a package only if a module in it is used, or it could hide one of the library's.
        used = [name for name, module in self.modules.items() if module]
        entries = [entry(name, self.modules[name]) for name in sorted(self.modules)
                   if any(f"{other}.".startswith(name + ".") for other in used)]
        return f"{loader}\n\nrun({self.main.package!r}, {{\n{entry('__main__', self.main)}{''.join(entries)}}})\n"


def main(loader: str, file: str, output: str) -> None:
    def write(name: str, text: str) -> None:
        with open(os.path.join(output, name), "w", encoding="utf-8", errors="surrogateescape") as stream:
            stream.write(text)

    project = Project(file)
    report = [f"objection {text}" for text in project.objections()]
    with open(file, "rb") as source:
        is_recoded = declares_encoding(source.read())
    if len(project.sources()) > 1:  # it needs no origins, since each module is compiled under its own name
        write("joined", project.joined(loader))
        report += [f"took {module.file}" for module in project.sources()]
    elif is_recoded:
        write("joined", project.main.text)
        report.append(f"from 1 1 {file}")
    write("report", "\n".join(report))
    os.mkdir(os.path.join(output, "built"))  # every module has compiled, and Python needs nothing else


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (SyntaxError, ValueError, ImportError, OSError) as failure:
        import traceback
        sys.exit("".join(traceback.format_exception_only(type(failure), failure)))
