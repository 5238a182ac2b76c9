"""The notebooks are the tests. This runs each one."""

import shutil
import sys
from pathlib import Path

import pytest
from nbdev.test import test_nb as run_notebook

NBS = Path(__file__).parent.parent / "nbs"
NOTEBOOKS = sorted(p for p in NBS.rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)


def test_there_are_notebooks():
    assert {"api", "guide", "tutorials", "benchmarks"} <= {p.parent.name for p in NOTEBOOKS}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: str(path.relative_to(NBS)))
def test_notebook(path, request, tmp_path, monkeypatch):
    slow = request.config.getoption("--slow")
    if path.parent.name == "tutorials":  # run as a reader would: alone in an empty folder
        path = shutil.copy(path, tmp_path)
        monkeypatch.setenv("CROWDMAS_QUICK", "" if slow else "1")
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the runner swaps it
    passed, _ = run_notebook(
        path, skip_flags=["bench"] if slow else ["bench", "slow"], cell_timeout=3600
    )
    if "matplotlib.pyplot" in sys.modules:
        sys.modules["matplotlib.pyplot"].close("all")
    assert passed, "see the captured standard error for the cell that failed"
