import struct
import zlib

import numpy as np
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from goo.render.picture_files import LONGEST_SIDE, read_picture
from goo.render.png import png_bytes

TINY = png_bytes(np.zeros((1, 1, 3), np.uint8))
HEADER_END = 33


@pytest.fixture
def read(tmp_path):
    def write_and_read(data):
        (tmp_path / "a.png").write_bytes(data)
        return read_picture(tmp_path / "a.png")

    return write_and_read


def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def test_a_written_png_reads_back(read):
    pixels = np.random.default_rng(0).integers(0, 256, (7, 5, 3), np.uint8)
    assert (read(png_bytes(pixels))[..., :3] == pixels).all()


@pytest.mark.parametrize(
    ("mode", "colour", "premultiplied"),
    [
        ("1", 1, [255, 255, 255, 255]),
        ("L", 100, [100, 100, 100, 255]),
        ("LA", (100, 51), [20, 20, 20, 51]),
        ("I;16", 100 * 257, [100, 100, 100, 255]),
        ("P", (10, 20, 30), [10, 20, 30, 255]),
        ("RGBA", (255, 100, 0, 51), [51, 20, 0, 51]),
    ],
)
def test_every_kind_of_png_becomes_premultiplied_rgba(tmp_path, mode, colour, premultiplied):
    Image.new(mode, (2, 1), colour).save(tmp_path / "a.png")
    assert read_picture(tmp_path / "a.png").tolist() == [[premultiplied] * 2]


@pytest.mark.parametrize("side", [LONGEST_SIDE + 1, 10_000, 2**31 - 1])
def test_a_picture_past_the_limit_is_refused_before_it_is_unpacked(read, monkeypatch, side):
    monkeypatch.setattr(PngImageFile, "load", lambda _: pytest.fail("It was unpacked."))
    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    assert read(TINY[:8] + header + TINY[HEADER_END:]) is None


def test_no_more_is_unpacked_than_the_size_calls_for(read):
    """Unpacking the rest of these megabytes would run into the wrong checksum at their end."""
    swollen = zlib.compress(bytes(4_000_000))[:-4] + b"oops"
    assert read(TINY[:HEADER_END] + chunk(b"IDAT" + swollen) + TINY[-12:]).tolist() == [[[0, 0, 0, 255]]]


def test_a_cut_or_a_changed_byte_is_refused_wherever_it_is(tmp_path):
    for place in range(len(TINY) - 12):  # the closing chunk holds nothing
        changed = TINY[:place] + bytes([TINY[place] ^ 0x55]) + TINY[place + 1 :]
        for name, data in (("cut", TINY[:place]), ("changed", changed)):
            (file := tmp_path / f"{name}{place}.png").write_bytes(data)
            assert read_picture(file) is None, file.name
