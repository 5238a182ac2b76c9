"""NumPyro runs every default model. It compiles for minutes, so these are slow checks."""

import numpy as np
import pytest

import crowdmas as cm

SHORT = {"inference": "mcmc", "sampler": "numpyro", "draws": 10, "tune": 10, "chains": 1}
CROWDS = {
    "classes": ("category", {}),
    "numbers": ("raters", {}),
    "levels": ("raters", {"scenario": "stars"}),
    "text": ("text", {}),
    "boxes": ("boxes", {}),
    "polygons": ("polygon", {}),
    "timelines": ("timeline", {}),
}


@pytest.fixture(autouse=True)
def only_if_slow(request):
    if not request.config.getoption("--slow"):
        pytest.skip("slow")


@pytest.mark.parametrize("name", CROWDS)
def test_numpyro_samples_the_default_model(name):
    simulator, options = CROWDS[name]
    crowd = cm.simulate(simulator, 20, 5, 3, **options)
    result = cm.aggregate(crowd.table, crowd.kind, gold=crowd.gold[:3], **SHORT)

    assert result.idata["sample_stats"]["n_steps"].shape == (1, 10)
    assert np.isfinite(result.workers["error"]).all() and result.labels.notna().all()
