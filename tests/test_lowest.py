"""The lower bounds in settings.ini are true: those very versions install together, and work."""

import configparser
import json
import os
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

# Every dependency is used at least once.
SCRIPT = """\
import crowdmas as cm
import crowdmas.datasets
from crowdmas.simulators.catalog import SIMULATORS

for name in SIMULATORS:
    crowd = cm.simulate(name, n_tasks=8, n_workers=5)
    result = cm.aggregate(crowd.annotations)
    assert cm.score(result, crowd.gold).notna().all(), name
    if name in ("boxes", "mask"):
        result.report("report.html")
        result.export("labels.json", "coco")
        assert cm.read_labels("labels.json", name).size == 8
    if name == "boxes":
        result.export("yolo", "yolo")
        assert len(cm.read("yolo").table) == 8

table = cm.simulate("spans", n_tasks=8).table
cm.aggregate(table, "speakers").export("grids", "textgrid")
assert cm.read_labels("grids", "speakers").size == 8

table = cm.simulate("category", n_tasks=8).table.astype(str)
table.to_excel("answers.xlsx", index=False)
table.to_parquet("answers.parquet")
table.to_csv("answers.csv", index=False, encoding="utf-16")
for suffix in ("xlsx", "parquet", "csv"):
    assert cm.read(f"answers.{suffix}").table.to_numpy().tolist() == table.to_numpy().tolist()

crowd = cm.simulate("text", n_tasks=8, n_workers=5)
result = cm.aggregate(crowd.annotations, inference="mcmc", draws=20, tune=20, chains=2)
result.save("result.zip")
assert cm.load("result.zip").idata["posterior"].sizes["draw"] == 20
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_lowest_versions_work_together(root, tmp_path, request):
    if not request.config.getoption("--slow"):
        pytest.skip("needs --slow")
    if sys.version_info >= (3, 12):
        pytest.skip("the lowest versions are those of the lowest Python")
    settings = configparser.ConfigParser()
    settings.read(root / "settings.ini")
    requirements = settings["DEFAULT"]["requirements"].split()

    uv = [sys.executable, "-m", "uv"]
    run(*uv, "venv", "--python", sys.executable, tmp_path / "venv")
    python = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
    run(*uv, "pip", "install", "--python", python, *lowest, *requirements)

    listed = json.loads(run(*uv, "pip", "list", "--python", python, "--format", "json"))
    installed = {canonicalize_name(one["name"]): Version(one["version"]) for one in listed}
    for requirement in map(Requirement, requirements):
        (bound,) = [one.version for one in requirement.specifier if one.operator == ">="]
        assert installed[canonicalize_name(requirement.name)] == Version(bound), requirement

    paths = {"PYTHONPATH": str(root), "NUMBA_CACHE_DIR": str(tmp_path / "numba")}
    run(python, "-c", SCRIPT, cwd=tmp_path, env=os.environ | paths)
