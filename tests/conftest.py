"""Keeps the tests away from the player's saved data and loudspeakers."""

import os

import pytest

# Read once, when the sound library loads, which may be while tests are being collected.
os.environ["ALSOFT_DRIVERS"] = "null"


@pytest.fixture(scope="session", autouse=True)
def shared_goo_home(tmp_path_factory):
    """For fixtures that outlive one test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOO_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(autouse=True)
def goo_home(tmp_path_factory, monkeypatch):
    """An empty per-user data folder for each test and the processes that it starts."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GOO_HOME", str(home))
    return home
