from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the cells marked slow")


@pytest.fixture
def root():
    return Path(__file__).parent.parent
