"""Every Bayesian model passes `check_model`. The slow checks give it many more crowds."""

import pytest

import crowdmas as cm
from crowdmas.estimators import ESTIMATORS

KNOWN = {"error_covariates": ["of_answer", "of_worker", "of_task"]}

# The model, the kind of its labels, and whether it draws crowds of that kind.
SUBJECTS = {
    "confusion": (cm.Confusion(), "category", True),
    "raters on numbers": (cm.Raters(), "number", True),
    "raters on levels": (cm.Raters(), "ordinal", True),
    "collapsed MAS": (cm.CollapsedMAS(), "vector", True),
    "confusion with covariates": (cm.Confusion(truth_covariates=["x"], **KNOWN), "category", True),
    # With weights learned from three gold tasks, this one overstates its smallest expected errors.
    "collapsed MAS with covariates": (
        cm.CollapsedMAS(gold_mode="likelihood", **KNOWN),
        "vector",
        True,
    ),
    "raters on numbers with covariates": (
        cm.Raters(truth_covariates=["x"], **KNOWN),
        "number",
        True,
    ),
    "raters on levels with covariates": (
        cm.Raters(truth_covariates=["x"], **KNOWN),
        "ordinal",
        True,
    ),
    "omissions": (cm.Omissions(), "text", False),
    "tracing": (cm.Tracing(), "polygon", False),
    "MAS": (cm.MAS(), "text", False),
    "SMAS": (cm.SMAS(), "text", False),
    "MADD": (cm.MADD(), "vector", True),
    "piecewise": (cm.Piecewise(), "timeline", False),
    "presence": (cm.Presence(), "set", True),
    "Bradley-Terry": (cm.BradleyTerry(), None, True),
    # Short trajectories keep this quick, and leave the sampler exact.
    "opinions": (cm.OpinionModel(max_depth=4), "ordinal", True),
}
SMALL = {"n_crowds": 12, "n_tasks": 48, "draws": 100}


def test_every_bayesian_estimator_is_a_subject():
    bayesian = {model for model in ESTIMATORS.values() if hasattr(model, "build_model")}
    assert bayesian <= {type(model) for model, *_ in SUBJECTS.values()}


@pytest.mark.parametrize("name", SUBJECTS)
def test_the_model_conforms(name, request):
    model, kind, draws_crowds = SUBJECTS[name]
    size = {"n_crowds": 60} if request.config.getoption("--slow") else SMALL
    if kind == "timeline":  # each recording is dozens of observations, so a few short ones do
        crowd = cm.simulate(kind, n_tasks=5, n_workers=4, per_task=3, segments=8, tags=3)
        size = size | {"table": crowd.table, "gold": crowd.gold[:2]}
    table = cm.check_model(model, kind, **size | ({} if draws_crowds else {"n_crowds": 0}))
    failed = table.index[table["status"] != "pass"].tolist()
    if size is not SMALL and failed == ["effects' intervals cover, by MAP"]:
        pytest.xfail("They are too narrow: see nbs/benchmarks/covariates.ipynb.")
    assert not failed, table.to_string()
