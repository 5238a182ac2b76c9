"""What no single notebook can check: that the parts of the project agree."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import crowdmas

# The files of the package that are not modules, and that no notebook exports.
WRITTEN_BY_HAND = {
    "__init__.pyi",
    "py.typed",
    "reports/templates/opinions.html",
    "reports/templates/report.css",
    "reports/templates/report.html",
    "reports/templates/task.html",
    "reports/templates/verdict.html",
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def modules(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*.py")}


def notebooks(root):
    paths = [p for p in (root / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts]
    return {path: json.loads(path.read_text())["cells"] for path in paths}


def test_the_package_is_what_the_notebooks_export(root, tmp_path):
    shutil.copytree(root / "nbs", tmp_path / "nbs")
    (tmp_path / "crowdmas").mkdir()
    for name in ("pyproject.toml", "crowdmas/__init__.py"):
        shutil.copy(root / name, tmp_path / name)
    environment = {name: value for name, value in os.environ.items() if name != "IN_TEST"}
    run(Path(sys.executable).with_name("nbdev-export"), cwd=tmp_path, env=environment)
    fresh, committed = modules(tmp_path / "crowdmas"), modules(root / "crowdmas")
    stale = [name for name in {*fresh, *committed} if fresh.get(name) != committed.get(name)]
    assert not stale, "run `make export`, and delete any module whose notebook is gone"
    package = root / "crowdmas"
    files = {p for p in package.rglob("*.*") if p.suffix != ".py" and "__pycache__" not in p.parts}
    assert {path.relative_to(package).as_posix() for path in files} == WRITTEN_BY_HAND


def test_a_default_job_imports_nothing_heavy():
    code = (
        "import sys, crowdmas as cm; cm.aggregate(cm.simulate('boxes', 5).table).workers;"
        "print({'pymc', 'arviz', 'matplotlib'} & set(sys.modules))"
    )
    assert run(sys.executable, "-c", code).strip() == "set()"


def test_every_public_name_is_in_the_reference(root):
    page = (root / "nbs/api/index.ipynb").read_text()
    for name in crowdmas.__all__:
        assert getattr(crowdmas, name) is not None
        assert re.search(rf"\b{name}\b", page), name


def test_every_notebook_is_in_the_sidebar(root):
    listed = set(re.findall(r"\S+\.ipynb", (root / "nbs/sidebar.yml").read_text()))
    assert listed == {path.relative_to(root / "nbs").as_posix() for path in notebooks(root)}


def test_links_between_notebooks_lead_somewhere(root):
    # The README's own links start from the top of the repository.
    broken = [
        (path.name, target)
        for path, cells in notebooks(root).items()
        for cell in cells
        if cell["cell_type"] == "markdown"
        for target in re.findall(r"\]\(([\w./-]+\.ipynb)", "".join(cell["source"]))
        if not ((root if target.startswith("nbs/") else path.parent) / target).exists()
    ]
    assert not broken


def mixes_imports_with_code(source):
    tree, imports = ast.parse(source), (ast.Import, ast.ImportFrom)
    has_import = any(isinstance(node, imports) for node in ast.walk(tree))
    return has_import and not all(isinstance(node, imports) for node in tree.body)


def test_library_pages_import_in_cells_of_their_own(root):
    # To build a library page, nbdev runs each cell that imports, without the examples before it.
    mixed = [
        (path.name, source)
        for path, cells in notebooks(root).items()
        if path.is_relative_to(root / "nbs/api")
        for source in ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        if "#| export" not in source and mixes_imports_with_code(source)
    ]
    assert not mixed


def test_pages_show_no_warnings_or_errors(root):
    noisy = {
        path.name
        for path, cells in notebooks(root).items()
        for cell in cells
        if "#| hide\n" not in cell["source"]
        for output in cell.get("outputs", [])
        if output.get("name") == "stderr" or output["output_type"] == "error"
    }
    assert not noisy
