"""Each format that we write is opened by the library that it is written for.

These libraries are large, so the tests are slow ones: `make test-slow` installs and runs them.
None of them is allowed to go online.
"""

import json
from unittest.mock import patch

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from PIL import Image
from pycocotools import mask as rle

import crowdmas as cm
from crowdmas.kinds.registry import KINDS
from crowdmas.writers.labels import write_labels

WIDTH, HEIGHT = 177, 151
TASKS = pd.DataFrame({"image": "a.png", "text": "Ada saw New York.", "width": WIDTH}, index=[7])
TASKS["height"] = HEIGHT
PIXELS = np.zeros((HEIGHT, WIDTH), np.uint8, order="F")
PIXELS[110:140, 20:60] = 1
PIXELS[120:130, 30:40] = 0
PIXELS[125:HEIGHT, 150:WIDTH] = 1
MASK = {"size": [HEIGHT, WIDTH], "counts": rle.encode(PIXELS)["counts"].decode()}
TRIANGLE = [[10, 10], [WIDTH, 10], [60, 90]]
BOXES = [{"box": [0, 0, WIDTH, HEIGHT], "tag": "cat"}, {"box": [100, 50, 190, 80], "tag": "dog"}]
CLASSES = ["dog", "cat"]
STAGES = [{"start": 1, "end": 30, "tag": "cat"}, {"start": 30, "end": 45, "tag": "dog"}]
TURNS = [{"start": 0.1, "end": 0.3, "tag": "cat"}, {"start": 0.2, "end": 4000.125, "tag": "dog"}]

# For each kind: a label, and the controls of Label Studio that it can go in.
EXAMPLES = {
    "category": ("cat", ["Choices", "Taxonomy", "TextArea", "Pairwise"]),
    "set": (["cat", "dog"], ["Choices", "Taxonomy"]),
    "ordinal": (3.0, ["Choices", "Rating", "Number"]),
    "number": (2.5, ["Number", "Rating"]),
    "angle": (0.5, ["Number"]),
    "vector": ([1.5, 2], ["TextArea"]),
    "text": ("a cat", ["TextArea"]),
    "transcript": ("a cat", ["TextArea"]),
    "tree": ("(S (N cat))", ["TextArea"]),
    "ranking": (["dog", "cat"], ["Ranker"]),
    "spans": ([{"start": 8, "end": 16, "tag": "cat"}], ["Labels", "TimeSeriesLabels"]),
    "boxes": (BOXES, ["RectangleLabels", "Rectangle", "EllipseLabels", "PolygonLabels"]),
    "polygon": (TRIANGLE, ["PolygonLabels", "Polygon"]),
    "keypoints": ([[[5, 6], [WIDTH, HEIGHT]], [None, [9, 9]]], ["KeyPointLabels"]),
    "mask": (MASK, ["BrushLabels", "Brush", "PolygonLabels"]),
    "instances": (
        [{"polygon": TRIANGLE, "tag": "cat"}, {"mask": MASK, "tag": "dog"}],
        ["PolygonLabels", "BrushLabels"],
    ),
    "timeline": (STAGES, ["Labels", "TimeSeriesLabels", "TimelineLabels"]),
    "speakers": (TURNS, ["Labels"]),
    "class_mask": ({"cat": MASK, "background": 1 - PIXELS}, ["BrushLabels", "PolygonLabels"]),
}


@pytest.fixture(autouse=True)
def slow_and_offline(request, monkeypatch, tmp_path):
    if not request.config.getoption("--slow"):
        pytest.skip("needs --slow")
    for name in ("HF_HUB_OFFLINE", "HF_DATASETS_OFFLINE", "YOLO_OFFLINE"):
        monkeypatch.setenv(name, "true")
    for name in ("HF_HOME", "YOLO_CONFIG_DIR"):
        monkeypatch.setenv(name, str(tmp_path))


def write(kind, path, format, **source):
    source |= {"classes": ["cat"], "keypoints": CLASSES}
    write_labels({7: EXAMPLES[kind][0]}, path, kind, format, TASKS, source, classes=CLASSES)
    return path


def test_every_kind_has_an_example():
    assert set(EXAMPLES) == set(KINDS)


def interface(control):
    from label_studio_sdk.label_interface import LabelInterface

    item = "Choice" if control in ("Choices", "Taxonomy") else "Label"
    listed = control in ("Choices", "Taxonomy") or control.endswith("Labels")
    items = "".join(f'<{item} value="{name}"/>' for name in [*CLASSES, "3"] if listed)
    return LabelInterface(
        f'<View><Image name="o" value="$image"/><{control} name="q" toName="o">{items}</{control}>'
        '<Labels name="tag" toName="o"><Label value="cat"/><Label value="dog"/></Labels></View>'
    )


@pytest.mark.parametrize("kind", EXAMPLES)
def test_label_studio_accepts_the_predictions(kind, tmp_path):
    from label_studio_sdk import PredictionRequest

    names = {"from_name": "q", "to_name": "o", "labels_from": "tag"}
    controls = EXAMPLES[kind][1]
    for control, source in [(controls[0], {}), *((c, {"type": c.lower()}) for c in controls)]:
        path = write(kind, tmp_path / "a.json", "label_studio_predictions", **names, **source)
        (prediction,) = json.loads(path.read_text())
        assert prediction["result"] and PredictionRequest(**prediction).task == 7
        assert interface(control).validate_prediction(prediction, return_errors=True) == []
        prediction["result"][0]["to_name"] = "other"
        assert not interface(control).validate_prediction(prediction)


def test_label_studio_decodes_a_brush(tmp_path):
    from label_studio_sdk.converter.brush import decode_rle

    (task,) = json.loads(write("mask", tmp_path / "a.json", "label_studio").read_text())
    decoded = decode_rle(task["predictions"][0]["result"][0]["value"]["rle"])
    assert np.array_equal(decoded.reshape(HEIGHT, WIDTH, 4)[..., 3], 255 * PIXELS)


def load_dataset(path):
    import datasets

    return datasets.load_dataset("parquet", data_files=str(path), cache_dir=str(path.parent))[
        "train"
    ]


@pytest.mark.parametrize("kind", EXAMPLES)
def test_datasets_loads_every_kind(kind, tmp_path):
    rows = load_dataset(write(kind, tmp_path / "a.parquet", None))
    assert (rows[0]["task"], rows[0]["image"]) == (7, "a.png")
    assert rows.to_list() == pq.read_table(tmp_path / "a.parquet").to_pylist()


def test_datasets_knows_the_classes(tmp_path):
    classes = ["c2", "c0", "c1"]
    result = cm.aggregate(cm.simulate("category", 10, classes=3).annotations)
    result.export(tmp_path / "a.parquet", classes=classes)
    rows = load_dataset(tmp_path / "a.parquet")
    assert rows.features["label"].int2str(list(rows["label"])) == result.labels.tolist()
    assert np.allclose(list(rows["soft_label"]), result.probabilities[classes])
    ticks = load_dataset(write("set", tmp_path / "b.parquet", None))
    assert ticks.features["label"].feature.names == CLASSES


@pytest.mark.parametrize("ordered", [False, True])
def test_datasets_opens_the_shares_of_opinion(ordered, tmp_path):
    crowd = cm.simulate_opinions(20, options=3, ordered=ordered)
    found = cm.opinions(crowd.table, crowd.kind)
    found.export(tmp_path / "a.parquet")
    rows = load_dataset(tmp_path / "a.parquet")
    soft = [[one["probability"] for one in row] if ordered else row for row in rows["soft_label"]]
    assert np.allclose(soft, found.shares) and list(rows["verdict"]) == list(found.tasks["verdict"])


def test_datasets_opens_a_soft_mask_as_an_image(tmp_path):
    result = cm.aggregate(cm.simulate("mask", 3, 5).annotations)
    result.export(tmp_path / "a.parquet")
    row = load_dataset(tmp_path / "a.parquet")[0]
    expected = result.pixel_probabilities(row["task"])
    assert np.allclose(np.asarray(row["soft_label"]) / 255, expected, atol=0.002)


def test_spacy_converts_conll(tmp_path):
    from spacy.training.converters import conll_ner_to_docs

    spans = [{"start": 0, "end": 3}, {"start": 8, "end": 11, "tag": "A b"}]
    spans.append({"start": 12, "end": 16, "tag": "A b"})
    write_labels({7: spans}, tmp_path / "a.conll", "spans", tasks=TASKS)
    (document,) = conll_ner_to_docs((tmp_path / "a.conll").read_text(), no_print=True)
    found = [(entity.text, entity.label_) for entity in document.ents]
    assert found == [("Ada", "SPAN"), ("New", "A_b"), ("York", "A_b")]


def as_tuples(label):
    return [(one["start"], one["end"], one["tag"]) for one in label]


@pytest.mark.parametrize("kind", ["timeline", "speakers"])
def test_pyannote_reads_and_writes_rttm(kind, tmp_path):
    from pyannote.database.util import load_rttm

    (annotation,) = load_rttm(write(kind, tmp_path / "a.rttm", None)).values()
    turns = annotation.itertracks(yield_label=True)
    found = [(turn.start, round(turn.end, 9), name) for turn, _, name in turns]
    assert annotation.uri == "7" and found == as_tuples(EXAMPLES[kind][0])
    (tmp_path / "b.rttm").write_text(annotation.to_rttm())
    assert cm.read_labels(tmp_path / "b.rttm", kind)["7"] == EXAMPLES[kind][0]


def intervals_in(grid):
    from parselmouth.praat import call

    asked = ("Get start time of interval", "Get end time of interval", "Get label of interval")
    return [
        tuple(call(grid, question, tier, interval) for question in asked)
        for tier in range(1, call(grid, "Get number of tiers") + 1)
        for interval in range(1, call(grid, "Get number of intervals", tier) + 1)
    ]


@pytest.mark.parametrize("kind", ["timeline", "speakers"])
@pytest.mark.parametrize("save", ["Save as text file", "Save as short text file"])
def test_praat_reads_and_writes_textgrids(kind, save, tmp_path):
    import parselmouth

    first, second = EXAMPLES[kind][0]
    label = [first | {"start": 6.25e-5, "tag": 'žena "A"'}, second]
    write_labels({"a.wav": label, "quiet": []}, tmp_path / "grids", kind, "textgrid")
    grid = parselmouth.read(str(tmp_path / "grids/a.TextGrid"))
    assert [one for one in intervals_in(grid) if one[2]] == as_tuples(label)
    assert intervals_in(parselmouth.read(str(tmp_path / "grids/quiet.TextGrid"))) == [(0, 1, "")]

    parselmouth.praat.call(grid, "Insert point tier", 1, "bell")
    parselmouth.praat.call(grid, "Insert point", 1, 0.25, "ding")
    parselmouth.praat.call(grid, save, str(tmp_path / "b.TextGrid"))
    assert b"\0" in (tmp_path / "b.TextGrid").read_bytes()  # Praat chose UTF-16
    assert cm.read_labels(tmp_path / "b.TextGrid", kind)["b"] == label


def test_we_read_what_pympi_writes(tmp_path):
    from pympi import Eaf

    document = Eaf()
    document.add_tier("pets")
    document.add_linguistic_type("gloss", "Symbolic_Association", timealignable=False)
    document.add_tier("sounds", ling="gloss", parent="pets")
    for start, end, tag in as_tuples(STAGES):
        document.add_annotation("pets", 1000 * start, 1000 * end, tag)
    document.add_ref_annotation("sounds", "pets", 2000, "purr")
    document.to_file(tmp_path / "a.eaf")
    assert cm.read_labels(tmp_path / "a.eaf", question="pets")["a"] == STAGES
    purr = STAGES[0] | {"tag": "purr"}
    assert cm.read_labels(tmp_path / "a.eaf", question="sounds")["a"] == [purr]


def test_pandas_reads_segments(tmp_path):
    table = pd.read_csv(write("speakers", tmp_path / "a.csv", "segments"))
    assert table.to_dict("records") == [{"task": 7, **turn} for turn in TURNS]


def test_pillow_and_pycocotools_read_class_masks(tmp_path):
    from pycocotools.coco import COCO

    folder = write("class_mask", tmp_path / "masks", "png")
    names, image = (folder / "classes.txt").read_text().splitlines(), Image.open(folder / "a.png")
    assert image.mode == "P" and names == ["background", *CLASSES]
    assert np.array_equal(image, names.index("cat") * PIXELS)
    coco = COCO(write("class_mask", tmp_path / "a.json", "coco"))
    (found,) = coco.anns.values()
    assert np.array_equal(coco.annToMask(found), PIXELS)


def yolo_folder(kind, tmp_path):
    folder = write(kind, tmp_path / "yolo", "yolo")
    Image.new("RGB", (WIDTH, HEIGHT)).save(folder / "images/a.png")
    return folder


def test_supervision_reads_yolo(tmp_path):
    from supervision import DetectionDataset

    def read(kind):
        folder = yolo_folder(kind, tmp_path)
        found = DetectionDataset.from_yolo(
            *(str(folder / name) for name in ("images", "labels", "data.yaml"))
        )
        assert found.classes == CLASSES
        return found[0][2]

    boxes = read("boxes")
    assert boxes.class_id.tolist() == [1, 0]
    assert np.allclose(boxes.xyxy, [[0, 0, WIDTH, HEIGHT], [100, 50, WIDTH, 80]], atol=0.01)
    filled = read("instances").mask[1]
    assert (filled & PIXELS).sum() / (filled | PIXELS).sum() > 0.85  # it fills the outline too


@pytest.mark.parametrize(
    ("kind", "task", "classes"),
    [("boxes", "detect", [1, 0]), ("instances", "segment", [1, 0]), ("keypoints", "pose", [1, 1])],
)
def test_ultralytics_reads_yolo(kind, task, classes, tmp_path):
    pytest.importorskip("ultralytics", reason="it needs PyTorch, so no extra installs it")
    from ultralytics.data import YOLODataset, utils

    with patch.object(utils, "check_font"):  # which would download one
        settings = utils.check_det_dataset(yolo_folder(kind, tmp_path) / "data.yaml", False)
    (found,) = YOLODataset(settings["train"], data=settings, task=task, augment=False).labels
    assert list(settings["names"].values()) == CLASSES
    assert found["cls"].ravel().tolist() == classes
