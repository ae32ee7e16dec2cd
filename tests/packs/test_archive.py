"""Unzipping: what is refused, and the zips that people really make."""

import random
import shutil
import stat
import struct
import zipfile

import pytest

from goo.errors import GooError
from goo.level import limits
from goo.packs.archive import unzip

pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")


@pytest.fixture
def out(tmp_path):
    (folder := tmp_path / "deep/out").mkdir(parents=True)
    return folder


def zipped(folder, *entries, method=zipfile.ZIP_DEFLATED, content=b"words"):
    with zipfile.ZipFile(file := folder / "some.zip", "w", method) as archive:
        for entry in entries:
            archive.writestr(entry, content)
    return file


def names_in(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def patch_directory(file, offset, layout, value):
    """Change a field of the last entry in the central directory."""
    content = bytearray(file.read_bytes())
    struct.pack_into(layout, content, content.rindex(b"PK\1\2") + offset, value)
    file.write_bytes(content)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        *(([name], "leads out") for name in ("../x", "a/../../x", "..\\x", "/x", "\\x", "C:x", "C:\\x", "a/.. /x")),
        *(([name], "Windows") for name in ("nul", "a/COM1.png", "con .txt", "aux/x", "xy:stream", "x.", "a /x", "x?")),
        (["../"], "leads out"),
        (["a\nb"], "not text"),
        (["x" * 161], "longer than"),
        (["a/" * 9 + "x"], "folders deep"),
        (["x", "x"], "twice"),
        (["a/x", "a\\x"], "twice"),
        (["\xe9", "e\u0301"], "twice"),
        (["x", "X"], "tell apart"),
        (["a/x", "A/y"], "tell apart"),
        (["a", "a/x"], "tell apart"),
        (["a/x", "a"], "tell apart"),
    ],
)
def test_a_bad_name_is_refused_before_anything_is_written(tmp_path, out, names, cause):
    with pytest.raises(GooError, match=cause):
        unzip(zipped(tmp_path, "first", *names), out)
    assert names_in(tmp_path) == ["some.zip"]


def test_links_passwords_and_unbounded_methods_are_refused(tmp_path, out):
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(GooError, match="is a link"):
        unzip(zipped(tmp_path, link), out)
    with pytest.raises(GooError, match="Deflate"):
        unzip(zipped(tmp_path, "x", method=zipfile.ZIP_BZIP2), out)
    patch_directory(file := zipped(tmp_path, "x"), 8, "<H", 1)
    with pytest.raises(GooError, match="password"):
        unzip(file, out)


def test_the_limits_are_met_before_anything_is_written(tmp_path, out):
    with pytest.raises(GooError, match="more than 2,000 files"):
        unzip(zipped(tmp_path, *map(str, range(limits.PACK_FILES + 1)), method=zipfile.ZIP_STORED), out)
    patch_directory(file := zipped(tmp_path, "a", "b"), 24, "<I", limits.PACK_BYTES)
    with pytest.raises(GooError, match="more than 256 MB"):
        unzip(file, out)
    assert names_in(out) == []


def test_a_huge_directory_is_not_read_though_it_claims_one_entry(tmp_path, out):
    size = 5 * 2**20
    (file := tmp_path / "many.zip").write_bytes(
        bytes(size) + struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 1, 1, size, 0, 0)
    )
    with pytest.raises(GooError, match="more than 2,000 files"):
        unzip(file, out)


@pytest.mark.parametrize("claimed", [10, 2**21])
def test_no_more_is_written_than_a_lying_header_states(tmp_path, out, claimed):
    patch_directory(file := zipped(tmp_path, "x", content=bytes(2**20)), 24, "<I", claimed)
    with pytest.raises(GooError, match="damaged"):
        unzip(file, out)
    assert (out / "x").stat().st_size <= claimed


def test_any_damage_gives_a_message_or_whole_files(tmp_path, out):
    file, chance, refused = zipped(tmp_path, "a", "b/c", content=b"words" * 9), random.Random(1), 0
    whole = file.read_bytes()
    for place in range(len(whole)):
        for content in (whole[:place], whole[:place] + chance.randbytes(1) + whole[place + 1 :]):
            file.write_bytes(content)
            try:
                unzip(file, out)
                assert {(out / name).read_bytes() for name in names_in(out)} <= {b"words" * 9}
            except GooError:
                refused += 1
            shutil.rmtree(out)
            out.mkdir()
    assert refused > len(whole)


def test_wrappers_clutter_and_backslashes_make_no_difference(tmp_path, out):
    names = "./", "My pack/", "./My pack/a.yaml", "My pack\\art\\b.png", "My pack/.DS_Store", "__MACOSX/My pack/._a"
    root = unzip(zipped(tmp_path, *names, "My pack/art/Thumbs.db", "My pack/cafe__.png"), out)
    assert (root.name, names_in(root)) == ("My pack", ["a.yaml", "art/b.png", "cafe__.png"])


def test_a_name_from_macos_gets_its_accent(tmp_path, out):
    file = zipped(tmp_path, "cafe__.png")
    file.write_bytes(file.read_bytes().replace(b"__", "\u0301".encode()))
    assert names_in(unzip(file, out)) == ["caf\xe9.png"]
