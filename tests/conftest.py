import gc
from pathlib import Path

import pytest

# PyTensor and numba make millions of small objects, and Python would search them all too often.
gc.set_threshold(100_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the cells marked slow")


@pytest.fixture
def root():
    return Path(__file__).parent.parent
