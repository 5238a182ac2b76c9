"""The tutorials are templates, so they hold no assertions that could stop a user's copy.

Each runs here in an empty folder. On its own example, what it should find is asserted at the end.
The slow checks also run it on real sets, with only the user's cell changed.
"""

import json
import re
import sys
from pathlib import Path

import pytest
from nbdev.test import test_nb as run_notebook

NBS = Path(__file__).parent.parent / "nbs"
TUTORIALS = {path.stem[3:]: path for path in sorted((NBS / "tutorials").glob("*.ipynb"))}
USERS_CELL = "# YOUR DATA GOES HERE"

# What each finds in its example. The quick run is too small for the claims after `QUICK or`.
FINDINGS = {
    "quickstart": "weighed > equal and len(data.dropped) == 1 and 0 < needed < len(errors)",
    "bayesian_workflow": "abs(plausible.mean() - mean_of(data.gold)) < 4 * plausible.std() + 0.01"
    " and (QUICK or result is second)",
    "boxes_and_keypoints": "min(one.iloc[2] - one.iloc[0] for one in (scores, pose_scores)) > 0.05"
    " and (QUICK or true_score[False] > true_score[True])",
    "spans_with_gold": "low > 0 and curve[-1] > curve[0] + 0.1",
    "text_and_transcripts": "set(groups) == {'model_a', 'model_b', 'model_c'}"
    " and scores['with groups'] < scores['everyone alone'] and gleu['auto'] > gleu['random'] + 0.1",
    "your_own_kind": "best == 'our own' and scores.iloc[:2].max() < 50 < scores.iloc[2]",
    "spending_a_budget": "best['team'] == 'the workers we keep' and share > 0.4"
    " and abs(right.mean() - result.tasks['probability'].mean()) < 0.1",
    "workflow_for_classes": "cm.score(result, data.gold).mean() > 0.8"
    " and (QUICK or fits.all() and comparison.index[-1] == 'free matrices')",
    "covariates": "middle < 0.9 and (QUICK or helped and abs(middle - np.exp(-0.4)) < 0.07)",
    "how_good_are_my_labels": "found['low'] < truth < found['high'] and naive > truth + 0.05"
    " and actions.attrs['basis'] == 'audit'",
    "model_judges": "claims['real'].iloc[1] > claims['real'].iloc[0] + 0.05"
    " and claims['claimed'].iloc[0] > 0.95 and differences['low'].iloc[1] > 0 and outcome",
    "segmentations": "scores.iloc[-1] > scores.iloc[0] + 0.05 and len(written['annotations']) > 9"
    " and mean_iou.iloc[-1] > mean_iou.iloc[0] + 0.1 and len(list(Path('masks').iterdir())) > 5",
    "batches": "scores.mean().diff().iloc[1] > 0 and suspect == 'w00'"
    " and (QUICK or list(changed.index) == ['w00'])",
    "opinions": "scores.is_monotonic_decreasing and one_truth.camps is not None"
    " and len(careless) >= 3 and crowd.workers['careless'][careless.index].all()",
    "recordings": "habits.iloc[0].tolist()[:3] == ['w00', 'N1', 'wake']"
    " and scores.iloc[-1] > scores.iloc[0] + 0.05 and errors.idxmin() == 'merged'",
}

# What a user would write at the end of that cell, by the real set that `real` holds.
OWN_KIND = "table, truth, rivals = real.table, real.gold, {}\n"
BATCHES = "data = real; data.table['batch'] = pd.factorize(data.table['task'])[0] // 50"
JUDGES = "data, expert, PASS = real, real.gold, real.gold.iloc[0]\n"
JUDGES += "system = prompt = features = None\n"
COPIES = {
    "quickstart": dict.fromkeys(["rte", "pico", "emotion"], "data = real"),
    "bayesian_workflow": {
        "ner": "data, quantity, LIMIT = real, len, 30",
        "pico": "data, quantity, LIMIT = real, len, 3",
        "temporal": "data, quantity = real, lambda label: label == real.gold.iloc[0]",
    },
    "boxes_and_keypoints": dict.fromkeys(["bb", "exact_mitosis"], "data = real"),
    "spans_with_gold": dict.fromkeys(["pico", "ner"], "data, gold = real, real.gold[:30]"),
    "text_and_transcripts": dict.fromkeys(["crowdspeech", "T1"], "data = real"),
    "your_own_kind": {
        "affect": OWN_KIND + "class Blocks(cm.Kind):\n"
        "    def distance(self, a, b): return np.abs(np.subtract(a, b)).sum()\n"
        "kind, rivals = Blocks(), {'vector': 'vector'}",
        "T1": OWN_KIND + "class Overlap(cm.Kind):\n"
        "    def distance(self, a, b): return len(set(a.split()) ^ set(b.split()))\n"
        "kind = Overlap()",
    },
    "spending_a_budget": dict.fromkeys(["rte", "temporal"], "pilot = real"),
    "workflow_for_classes": dict.fromkeys(["temporal", "dog", "face"], "data = real"),
    "covariates": {
        "pico": "data, COVARIATE = real, 'n'; data.table['n'] = data.table['label'].map(len)",
        "temporal": "data, COVARIATE = real, 'n'; data.table = data.table[:600].copy()\n"
        "data.gold = data.gold[data.table['task'].unique()]\n"
        "data.table['n'] = np.log1p(data.table.groupby('worker').cumcount())",
    },
    "how_good_are_my_labels": {
        "rte": "data, expert, quantity = real, real.gold, lambda label: label == real.gold.iloc[0]",
        "pico": "data, expert, quantity = real, real.gold, len",
        "bb": "data, expert, quantity = real, None, len",
    },
    "model_judges": {
        "llmbar": JUDGES + "system = real.gold.index.to_series().str.split('-').str[0]",
        "alt_framing": JUDGES + "expert = battles = pilot = None",
    },
    "segmentations": {
        "bubil_students": "data = real",
        "bb": "data = real; data.kind = 'instances'\n"
        "def outlines(boxes):\n"
        "    return [{'polygon': [[a, b], [c, b], [c, d], [a, d]]} for a, b, c, d in boxes\n"
        "            if a != c and b != d]\n"
        "data.table['label'] = data.table['label'].map(outlines)\n"
        "data.gold = data.gold.map(outlines)\n"
        "data.table[['width', 'height']] = 1024",
    },
    "batches": dict.fromkeys(["rte", "pico"], BATCHES),
    "opinions": {
        "adult": "data, groups, population = real, None, None",
        "dog": "data, population = real, None\ngroups = real.table['worker'].value_counts() > 20",
    },
    "recordings": dict.fromkeys(["imu_activities", "ami_speakers"], "data = real"),
}
LOAD = (
    "import sets\n"
    "_table, _gold, _kind = sets.load({name!r}, most_tasks=300)\n"
    "real = cm.Annotations(_table.reset_index(drop=True), _kind, gold=_gold)\n"
)


def code_cells(notebook):
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def run_copy(name, folder, monkeypatch, users_lines="", last_lines=""):
    notebook = json.loads(TUTORIALS[name].read_text())
    for cell in code_cells(notebook):
        if cell["source"][0].startswith(USERS_CELL):
            cell["source"].append(f"\n{users_lines}")
    code_cells(notebook)[-1]["source"].append(f"\n{last_lines}")
    copy = folder / TUTORIALS[name].name
    copy.write_text(json.dumps(notebook))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # the runner swaps it
    passed, _ = run_notebook(copy, cell_timeout=3600)
    if "matplotlib.pyplot" in sys.modules:
        sys.modules["matplotlib.pyplot"].close("all")
    assert passed, "see the captured standard error for the cell that failed"


@pytest.mark.parametrize("name", TUTORIALS)
def test_one_cell_is_the_users_and_nothing_asserts(name):
    sources = [
        "".join(cell["source"]) for cell in code_cells(json.loads(TUTORIALS[name].read_text()))
    ]
    assert sum(source.startswith(USERS_CELL) for source in sources) == 1
    assert not any(re.search(r"(?m)^\s*assert ", source) for source in sources)
    assert len(COPIES[name]) >= 2


@pytest.mark.parametrize("name", TUTORIALS)
def test_the_example(name, request, tmp_path, monkeypatch):
    monkeypatch.setenv("CROWDMAS_QUICK", "" if request.config.getoption("--slow") else "1")
    run_copy(name, tmp_path, monkeypatch, last_lines=f"assert {FINDINGS[name]}")


@pytest.mark.parametrize(
    ("name", "real_set"), [(name, one) for name in COPIES for one in COPIES[name]]
)
def test_a_users_copy(name, real_set, request, tmp_path, monkeypatch):
    if not request.config.getoption("--slow"):
        pytest.skip("slow")
    monkeypatch.syspath_prepend(NBS / "benchmarks")
    monkeypatch.delenv("CROWDMAS_QUICK", raising=False)
    if not __import__("sets").is_at_hand(real_set):
        pytest.skip(f"{real_set} is not in CROWDMAS_TIDY, and could not be downloaded")
    run_copy(name, tmp_path, monkeypatch, LOAD.format(name=real_set) + COPIES[name][real_set])
