"""One answer per task from many workers' answers, with honest uncertainty."""

# The one file here that no notebook exports. Names load on first use, so importing is instant.
from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "api": "aggregate oracle",
    "checks.agreement": "alpha compare_distances",
    "errors": "CrowdmasError CrowdmasWarning",
    "estimators": "BAU CATD CollapsedMAS Confusion Estimator MADD MAS MeanShift MessagePassing "
    "RandomUser SAD SMAS TopK Uniform",
    "kinds.base": "Kind check_axioms",
    "kinds.boxes": "Boxes",
    "kinds.category": "Category",
    "kinds.keypoints": "Keypoints",
    "kinds.numbers": "Angle Number Ordinal Vector",
    "kinds.polygon": "Polygon",
    "kinds.ranking": "Ranking",
    "kinds.sets": "Set",
    "kinds.spans": "Spans",
    "kinds.text": "Text",
    "kinds.transcript": "Transcript",
    "kinds.tree": "Tree",
    "models.base": "Fit weighted_fit",
    "pairs.measure": "measure",
    "readers.detect": "read read_labels",
    "result.core": "Result",
    "scoring": "score",
    "simulators.catalog": "simulate",
    "storage.archive": "load",
    "table": "Annotations",
}
_MODULES = {name: module for module, names in _HOMES.items() for name in names.split()}
__all__ = sorted([*_MODULES, "datasets"])


def __getattr__(name: str) -> Any:
    if name == "datasets":
        return import_module(".datasets", __name__)
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
