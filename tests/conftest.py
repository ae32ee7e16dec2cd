"""Keeps the tests away from the player's saved data and loudspeakers, and has the engine compiled before they start."""

import compileall
import gc
import os

import pytest

# Read once, when the sound library loads, which may be while tests are being collected.
os.environ["ALSOFT_DRIVERS"] = "null"


@pytest.hookimpl(tryfirst=True)  # before pytest-xdist starts its workers
def pytest_sessionstart(session):
    if hasattr(session.config, "workerinput"):
        return
    import goo.game.game  # it declares the kernels
    from goo.compiled import precompile
    from goo.compiled.cache import cache_root

    if root := cache_root():
        os.environ["NUMBA_CACHE_DIR"] = str(root)  # so that a test with another home finds the same cache
    precompile()
    # Under PYTHONDONTWRITEBYTECODE, each process that a test starts would otherwise compile the source anew.
    compileall.compile_dir(goo.__path__[0], quiet=2)


def pytest_collection_finish():
    """What is imported by now lasts, and each search for garbage would go through it again."""
    from goo.compiled import prepare

    prepare()
    gc.freeze()
    gc.set_threshold(50_000)  # at the usual 700, collecting takes half the time of reading a large level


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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return forbid_skipping_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return forbid_skipping_in_ci((yield))


def forbid_skipping_in_ci(report):
    """Otherwise a machine with a broken display would pass without having opened a window."""
    if report.skipped and os.environ.get("CI") and report.nodeid.startswith(("tests/window", "tests/render")):
        report.outcome = "failed"
        report.longrepr = f"Window tests never skip in CI: {report.longrepr}"
    return report
