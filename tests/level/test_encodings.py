"""Short files with a few unusual letters, which are the hardest to tell the encoding of."""

import contextlib

import pytest

from goo.errors import GooError
from goo.level.catalog import bundled
from goo.level.decoding import decode
from goo.level.problems import Report

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
WORDS = [
    *["Plain", "é", "Café", "Über", "Straße", "ÀÉÎ", "þú", "Ã la", "¿Qué?", "Œuvre", "a\xa0b", "coding: latin-1 é"],
    *["£5", "€", "25°", "½ × ¾", "µ ± ²", "©®™", "“Hi” – it’s…", "→★←", "x\u200by", "😀"],
    *["Башня", "Ελλάδα", "שלום", "مرحبا", "ไทย", "塔", "日本語のレベル", "한국어"],
    *["Очень длинное название " * 9, "日本語のレベル" * 30],
]
FILES = [
    "name: {}\nballs: [{{at: [0, 1]}}]\n",
    "name: {}\nballs: [{{at: [0, 1]}}]\n\0\0\0\0",
    '{{"name":"{}","balls":[{{"at":[0,1]}}]}}',
    "#{}\r\nwait 1\r\n",
    "\n\n# ---- {} ----\nvars\n",
    "vars # {}",
]


def misread(texts, encoding):
    wrong = []
    for text in texts:
        with contextlib.suppress(UnicodeEncodeError):  # Windows-1252 lacks most scripts
            if decode(text.encode(encoding), Report("")) != decode(text, Report("")):
                wrong.append(text[:60])
    return wrong


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_short_files(encoding):
    texts = [file.format(word) for file in FILES for word in WORDS]
    assert misread([*texts, "", "\n", "#", "go", "vars", "undo\n", "\xa0\xa0vars"], encoding) == []


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_bundled_level_and_solution_with_one_accented_letter_or_none(encoding):
    files = [file for entry in bundled() for file in (entry.file, entry.solution) if file]
    texts = [file.read_text("utf-8")[:20_000] for file in files]
    assert misread([form.format(text) for text in texts for form in ("{}", "# Café\n{}", "{}# é")], encoding) == []


@pytest.mark.parametrize("data", [b"name: \x81\n", b"name: \x81!\n"])
def test_bytes_that_none_of_the_encodings_has_get_one_message(data):
    with pytest.raises(GooError, match="Save it again as UTF-8"):
        decode(data, Report(""))
