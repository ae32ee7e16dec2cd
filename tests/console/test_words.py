import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goo.console.words import quoted_if_needed, split
from goo.errors import GooError


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("", []),
        (" ;; # nothing; at all", []),
        ("a b;c\td#e", [["a", "b"], ["c", "d"]]),
        ("springk=5", [["springk", "=", "5"]]),
        ("springk =5", [["springk", "=", "5"]]),
        ("set springk= 5", [["set", "springk", "=", "5"]]),
        ("dump k=5.json", [["dump", "k=5.json"]]),
        (r"load C:\new\table.yaml", [["load", r"C:\new\table.yaml"]]),
        (r'load "C:\C# and; more\" ; vars', [["load", "C:\\C# and; more\\"], ["vars"]]),
        (r"load \\server\O'Brien\a.yaml", [["load", r"\\server\O'Brien\a.yaml"]]),
        ("load “my level.yaml”", [["load", "my level.yaml"]]),
    ],
)
def test_lines_are_cut_into_commands_and_words(line, commands):
    assert split(line) == commands


def test_an_unclosed_quote_is_refused():
    with pytest.raises(GooError, match="never closed"):
        split('load "my level')


@settings(derandomize=True, max_examples=200)
@given(st.text("ab ;#'\\“", min_size=1))
def test_quoting_makes_one_word(text):
    assert split(f"load {quoted_if_needed(text)}") == [["load", text]]
