"""The public data sets that the benchmarks score against.

Nine sets download through `crowdmas.datasets`. To run on all of them, point `CROWDMAS_TIDY` at a
folder that holds NAME/annotations.jsonl, NAME/gold.jsonl and any NAME/baseline_METHOD.jsonl.
"""

import os
import warnings
from pathlib import Path

import pandas as pd

import crowdmas as cm

pd.set_option("display.width", 200, "display.max_columns", 30)  # tables are stored whole

# The sets that the first paper, or crowd-kit's, reports on.
KINDS = {
    **dict.fromkeys(["J1", "T1", "T2"], "text"),
    "affect": "vector",
    **dict.fromkeys(["pico", "ner", "ner_tagged"], "spans"),
    "bb": "boxes",
    "crowdspeech": "transcript",
    **dict.fromkeys(["movie", "temporal", "rte", "dog", "face", "wsd"], "category"),
    **dict.fromkeys(["weather", "adult"], "ordinal"),
    **dict.fromkeys(["emotion", "similarity", "population"], "number"),
    **dict.fromkeys(["parse_easy", "parse_hard"], "tree"),
    **dict.fromkeys(["rankings", "sp_rankings"], "ranking"),
}
# Further sets, with no published figure to meet.
MORE_KINDS = {
    **dict.fromkeys(["product", "zencrowd", "sentiment_polarity"], "category"),
    **dict.fromkeys(["llmbar", "llmbar_prefs", "alt_cebab_aspects"], "category"),
    **dict.fromkeys(["alt_framing", "alt_mtbench", "alt_wax"], "category"),
    "web_relevance": "ordinal",
    **dict.fromkeys(["peer_grading", "alt_cebab_stars", "alt_prompts"], "number"),
    **dict.fromkeys(["pico_interventions", "pico_outcomes", "llm_d2t_errors"], "spans"),
    **dict.fromkeys(["cytocrowd", "exact_asthma", "exact_eiph", "exact_mitosis"], "boxes"),
    "ecg": "set",
    "bubil_students": "mask",
    **dict.fromkeys(["drug_relations", "tweet_sentiment"], "category"),
    "oke_entities": "spans",
    "frog_calls": "set",
    "otb_boxes": "boxes",
    "rna_spots": "keypoints",
}
ALL_KINDS = KINDS | MORE_KINDS
# These have too few tasks with gold for the pages that run on every set.
RECORDINGS = {"dreem_sleep": "timeline", "imu_activities": "timeline", "ami_speakers": "speakers"}

# The sets of classes, by who answered them.
CLASSES = {
    "people": [
        "movie",
        "temporal",
        "rte",
        "dog",
        "face",
        "wsd",
        "product",
        "zencrowd",
        "sentiment_polarity",
    ],
    "models": [
        "llmbar",
        "llmbar_prefs",
        "alt_cebab_aspects",
        "alt_framing",
        "alt_mtbench",
        "alt_wax",
    ],
}


def who(name: str) -> str:
    """Whether a set's workers are people or models, as `shared_error` is told."""
    return "models" if name.startswith(("llm", "alt_")) else "people"


def _folder(name: str) -> Path | None:
    tidy = os.environ.get("CROWDMAS_TIDY")
    return Path(tidy, name) if tidy and Path(tidy, name).is_dir() else None


def available(*names: str) -> list[str]:
    """Those of `names` (by default, of all sets) that are at hand or can be downloaded."""
    downloadable = set(cm.datasets.catalogue().index)
    return [name for name in names or KINDS if _folder(name) or name in downloadable]


def is_at_hand(name: str) -> bool:
    """Whether a set loads here. This downloads it if it can."""
    try:
        return bool(_folder(name) or cm.datasets.load(name))
    except cm.CrowdmasError:
        return False


def load(name: str, most_tasks: int | None = None) -> tuple[pd.DataFrame, pd.Series, str]:
    """Each worker's first answer to each task; the gold of tasks with two or more; and the kind."""
    kind = (ALL_KINDS | RECORDINGS)[name]
    if folder := _folder(name):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", cm.CrowdmasWarning)
            table = cm.read(folder / "annotations.jsonl", kind).table
        has_gold = (folder / "gold.jsonl").exists()
        gold = cm.read_labels(folder / "gold.jsonl", kind) if has_gold else pd.Series(dtype=object)
    else:
        data = cm.datasets.load(name)
        table, gold = data.table, data.gold
    table = table.dropna(subset="label").drop_duplicates(["task", "worker"])
    table = table[table["task"].isin(table["task"].unique()[:most_tasks])]
    counts = table["task"].value_counts()
    return table, gold[gold.index.isin(counts.index[counts > 1])], kind


def calibration_error(probability, right) -> float:
    """Over ten bins of probability, the mean gap between it and how often it is right."""
    frame = pd.DataFrame({"p": list(probability), "right": list(right)}, dtype=float).dropna()
    gaps = (frame["p"] - frame["right"]).groupby((frame["p"] // 0.1).clip(upper=9)).sum()
    return gaps.abs().sum() / len(frame)


def baselines(name: str) -> dict[str, pd.Series]:
    """The published outputs of other methods on a set."""
    if folder := _folder(name):
        files = sorted(folder.glob("baseline_*.jsonl"))
        return {f.stem.removeprefix("baseline_"): cm.read_labels(f, ALL_KINDS[name]) for f in files}
    return cm.datasets.baselines(name)


def task_scores(name: str, labels: pd.Series, gold: pd.Series) -> pd.Series:
    """The score of each task as the papers report it: for affect, 100 over the RMSE."""
    scores = cm.score(labels, gold, ALL_KINDS[name])
    return 100 / scores if name == "affect" else scores


def with_predictions(name: str) -> tuple[pd.DataFrame, pd.Series, pd.DataFrame]:
    """The answers, the gold and a classifier's probabilities, of a set that has a tasks.jsonl."""
    folder = _folder(name)
    table = cm.read(folder / "annotations.jsonl", "category").table
    tasks = pd.read_json(folder / "tasks.jsonl", lines=True, dtype=False).set_index("task")
    predictions = pd.DataFrame(tasks["probabilities"].tolist(), tasks.index)
    return table, cm.read_labels(folder / "gold.jsonl", "category"), predictions


OPINIONS = {"nli_opinions": "ordinal", "popquorn_offence": "ordinal", "brexit_groups": "category"}


def opinions(name: str) -> tuple[pd.DataFrame, pd.DataFrame | None, str]:
    """The answers, any traits of the raters, and the kind. The slider is cut into three levels."""
    folder = _folder(name)
    table, traits = (
        pd.read_json(path, lines=True, dtype=False) if path.exists() else None
        for path in (folder / "annotations.jsonl", folder / "workers.jsonl")
    )
    if name == "nli_opinions":
        table["label"] = pd.cut(table["label"], [-1, 33.5, 66.5, 100], labels=False)
    return table.drop_duplicates(["task", "worker"]), traits, OPINIONS[name]
