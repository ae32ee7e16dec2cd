"""`goo pack`, and the subcommands that take a pack."""

import zipfile

from tests.packs.making import make_folder


def test_a_pack_is_written_checked_and_verified(goo, folder):
    make_folder(folder / "walks")
    assert goo("pack walks --out a.goopack").out == "Wrote a.goopack: Two Walks, with 2 levels.\n"
    goo("pack walks/goopack.yaml --out b.goopack")
    assert (folder / "a.goopack").read_bytes() == (folder / "b.goopack").read_bytes()
    for name in ("a.goopack", "walks"):
        checked = goo(f"check {name}")
        assert checked.code == 0
        assert f"{name}/hills/2-down.yaml: ok" in checked.out.replace("\\", "/")
    verified = goo("verify a.goopack --jobs 1")
    assert (verified.code, verified.out.splitlines()[-1]) == (0, "2 of 2 levels verified.")
    assert "is a pack, not a level" in goo("run a.goopack").err


def test_a_folder_with_no_manifest_is_given_one(goo, folder):
    assert goo("pack . --out all.goopack").code == 0
    assert zipfile.ZipFile(folder / "all.goopack").namelist() == ["goopack.yaml", "fall.yaml", "yard.goo", "yard.yaml"]
    assert goo("check all.goopack").code == 0


def test_a_faulty_pack_is_not_written_and_all_its_problems_are_listed(goo, folder):
    walks = make_folder(folder / "walks")
    assert "own files" in goo("pack walks --out walks/art/map.png").err
    (walks / "art/map.png").unlink()
    (walks / "hills/2-down.yaml").write_text("bals: []")
    outcome = goo("pack walks --out a.goopack")
    assert (outcome.code, (folder / "a.goopack").exists()) == (2, False)
    assert "'art/map.png' is not in" in outcome.err
    assert "2-down.yaml:1:1" in outcome.err
    (folder / "empty").mkdir()
    assert "no levels" in goo("pack empty --out a.goopack").err
    assert "no such file" in goo("pack absent --out a.goopack").err
