import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """The manual's examples write files and may save data."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOO_HOME", str(tmp_path / "home"))
