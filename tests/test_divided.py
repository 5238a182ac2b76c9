"""Timelines, speakers and class masks, from a tool's files to an audit, a report and an export."""

import pandas as pd
import pytest
from PIL import Image

import crowdmas as cm
from crowdmas.cli import main

CLASSES = list("ABCDE")


def write_audacity(folder, labels):
    for task, label in labels.items():
        lines = [f"{one['start']:.6f}\t{one['end']:.6f}\t{one['tag']}\n" for one in label]
        (folder / f"{task}.txt").write_text("".join(lines))


def write_rttm(folder, labels):
    for task, label in labels.items():
        line = "SPEAKER {} 1 {:.3f} {:.3f} <NA> <NA> {} <NA> <NA>\n".format
        lines = [line(task, one["start"], one["end"] - one["start"], one["tag"]) for one in label]
        (folder / f"{task}.rttm").write_text("".join(lines))


def write_png(folder, labels):
    (folder / "classes.txt").write_text("\n".join(CLASSES))
    for task, label in labels.items():
        Image.fromarray(cm.ClassMask().to_positions(label, CLASSES)).save(folder / f"{task}.png")


# How the answers are written, the simulator's options, and the export's format and name.
JOBS = {
    "timeline": (write_audacity, {"segments": 8}, "textgrid", "textgrids"),
    "speakers": (write_rttm, {"segments": 8}, "rttm", "labels.rttm"),
    "class_mask": (write_png, {"size": 24}, "png", "masks"),
}


def write_folder(kind, folder, labels):
    folder.mkdir(parents=True)
    JOBS[kind][0](folder, labels)
    return folder


def write_crowd(kind, folder, n_tasks):
    """Write a folder of answers for each worker, and return the true labels."""
    crowd = cm.simulate(kind, n_tasks, n_workers=4, per_task=3, **JOBS[kind][1])
    for worker, rows in crowd.table.groupby("worker"):
        write_folder(kind, folder / "answers" / worker, rows.set_index("task")["label"])
    return crowd.gold


def aggregate(kind, folder, *flags):
    words = ["aggregate", folder / "answers", "--kind", kind, "-o", folder / "out", *flags]
    assert not main(list(map(str, words)))
    return folder / "out"


@pytest.mark.parametrize("kind", JOBS)
def test_from_files_to_files(kind, tmp_path):
    truth, (format, name) = write_crowd(kind, tmp_path, 6), JOBS[kind][2:]
    gold, saved = write_folder(kind, tmp_path / "gold", truth[:2]), tmp_path / "job.zip"
    out = aggregate(kind, tmp_path, "--gold", gold, "--export", format, "--save", saved)

    result, written = cm.load(saved), cm.read_labels(out / name, kind)[truth.index]
    assert result.model.name == "piecewise" and result.tasks["gold"].sum() == 2
    assert max(map(result.kind.distance, written, result.labels[truth.index])) < 1e-9
    errors = list(map(result.kind.distance, written, truth))
    assert max(errors[:2]) < 1e-9 and sum(errors[2:]) / 4 < 0.25
    assert "or else" in (out / "report.html").read_text()  # a doubtful stretch


@pytest.mark.parametrize("kind", JOBS)
def test_an_audit_bounds_the_labels(kind, request, tmp_path):
    if not request.config.getoption("--slow"):
        pytest.skip("slow")
    truth = write_crowd(kind, tmp_path, 40)
    audited = pd.read_csv(aggregate(kind, tmp_path, "--audit", 25) / "audit.csv")["task"]
    gold = write_folder(kind, tmp_path / "gold", truth[audited])
    out = aggregate(kind, tmp_path, "--gold", gold, "--max-error", 0.5, "--estimate")

    score = cm.score(cm.read_labels(out / "labels.jsonl", kind), truth.drop(audited), kind).mean()
    quality = pd.read_csv(out / "estimates.csv").iloc[0]
    assert quality["low"] < score < quality["high"] and quality["n_audited"] == 25
    assert pd.read_csv(out / "triage.csv")["reason"].str.contains("by an audit of 25").any()
