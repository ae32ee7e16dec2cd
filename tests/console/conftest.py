import pytest

from tests.console.scenes import Console


@pytest.fixture
def console(tmp_path, monkeypatch):
    """A console on a small level, in an empty working directory."""
    monkeypatch.chdir(tmp_path)
    return Console()
