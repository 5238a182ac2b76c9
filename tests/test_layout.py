"""How the modules may depend on each other, counting the imports inside functions too."""

import ast
import json
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# A module imports only from its own layer and those before it.
LAYERS = [
    {"errors", "segments", "running", "table", "_compiled", "_arguments", "_columns", "_moved"},
    {"_known"},
    {"sketches", "kinds", "scoring", "simulators"},
    {"readers", "datasets"},
    {"pairs"},
    {"_given"},
    {"inference"},
    {"models"},
    {"combine"},
    {"result"},
    {"_pipeline", "_whole_model", "estimators"},
    {"checks", "conclusions"},
    {"api", "ranked", "polling"},
    {"plots", "_trials"},
    {"reports", "writers", "storage"},
    {"conformance", "cli", "commands"},
]
# The methods of these classes import, when called, the one function that does their work.
CONVENIENCES = {
    "result.core": "Result",
    "models.estimator": "Estimator",
    "polling.result": "Opinions",
}


def name_of(path):
    return ".".join(path.relative_to(ROOT / "crowdmas").with_suffix("").parts)


SOURCES = {
    name_of(path): path.read_text()
    for path in (ROOT / "crowdmas").rglob("*.py")
    if path.stem not in ("__init__", "_modidx")
}


def is_exempt(module, node):
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING"  # it never runs
    return isinstance(node, ast.ClassDef) and node.name == CONVENIENCES.get(module)


def imports(module, source):
    """Each module of ours that it imports from, with the name."""
    packages = module.split(".")[:-1]
    kept = [node for node in ast.parse(source).body if not is_exempt(module, node)]
    for node in (inner for outer in kept for inner in ast.walk(outer)):
        if isinstance(node, ast.ImportFrom) and (node.level or node.module.startswith("crowdmas")):
            base = packages[: len(packages) + 1 - node.level] if node.level else []
            path = [*base, *(node.module or "").removeprefix("crowdmas").split(".")]
            for name in (alias.name for alias in node.names):
                whole = ".".join(filter(None, [*path, name]))
                yield whole if whole in SOURCES else ".".join(filter(None, path)), name


def import_graph(sources):
    return {name: {one for one, _ in imports(name, source)} for name, source in sources.items()}


def package_of(module):
    return module.rpartition(".")[0]


def private_uses(sources):
    """A private module serves its package and those inside it. A private name serves the same."""
    return [
        f"{module} uses {source}.{name}"
        for module, text in sources.items()
        for source, name in imports(module, text)
        if re.search(r"\._(?!_)", f".{source.rpartition('.')[2]}.{name}")
        and not f".{module}".startswith(f".{package_of(source)}.".replace("..", "."))
    ]


def test_imports_flow_one_way():
    layer = {name: place for place, names in enumerate(LAYERS) for name in names}
    backwards = [
        (module, source)
        for module, sources in import_graph(SOURCES).items()
        for source in sources
        if layer.get(source.split(".")[0], 0) > layer[module.split(".")[0]]
    ]
    assert not backwards


def test_imports_make_no_circle():
    TopologicalSorter(import_graph(SOURCES)).prepare()


def test_no_private_name_crosses_packages():
    assert not private_uses(SOURCES)


def test_these_rules_can_fail():
    broken = {
        "kinds.a": "def f():\n    from crowdmas.pairs.b import _hidden",
        "pairs.b": "from ..kinds.a import f",
    }
    assert private_uses(broken) == ["kinds.a uses pairs.b._hidden"]
    with pytest.raises(CycleError):
        TopologicalSorter(import_graph(broken)).prepare()


def test_each_page_has_the_name_of_its_module():
    # Quarto leaves out a file whose name starts with an underscore, so a page's never does.
    pages = {}
    for path in (ROOT / "nbs/api").rglob("*.ipynb"):
        code = "\n".join("".join(cell["source"]) for cell in json.loads(path.read_text())["cells"])
        if found := re.search(r"(?m)^#\| default_exp (\S+)", code):
            pages[found[1]] = path.relative_to(ROOT / "nbs/api").with_suffix("").parts
    assert pages.keys() == SOURCES.keys()
    misnamed = [
        module
        for module, page in pages.items()
        if page != tuple(part.removeprefix("_") for part in module.split("."))
    ]
    assert not misnamed
