"""YAML as people type it. A slip whose meaning is plain is mended; any other is explained, and reading goes on."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

import yaml

from goo.level.decoding import decode
from goo.level.problems import START, Place, Report
from goo.level.tree import TOO_DEEP, Node, build_tree

_MOST_ATTEMPTS = 300
_LETTERS_TO_REREAD = 3_000_000  # each attempt reads the file again, so a large file gets few

_PROSE = r"\b(?:name|idea|about|text)"
_PROSE_LINE = re.compile(rf"""( *(?:- +)?{_PROSE} *: +)(?![|>][-+0-9]*$)(.+?)( +#.*)?""", re.IGNORECASE)
_PROSE_IN_BRACES = re.compile(rf"""([{{,] *{_PROSE}: +)([^"'\s].*?)(?=, *[a-z]+: |\}}[^}}]*$)""", re.IGNORECASE)
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""")
_UNSPACED_COLON = re.compile(r"((?:^ *(?:- +)?|[{,] *)[A-Za-z]+:)(?=[^\s])")
_COLOR = re.compile(r"(\bcolor: +)(#[0-9a-f]{3,6})\b", re.IGNORECASE)
_TABBED = re.compile(r" *\t[ \t]*[^ \t#]")
_FOREIGN_COMMENT = re.compile(r"(?:^|[,\[{]) *(//|/\*)")  # as some put in JSON
_SECTION = re.compile(r"[A-Za-z]+ *:")
_LONGEST_MENDED_LINE = 2_000
_BAD_ESCAPE = "Unicode character escape"
_ANY_QUOTED = re.compile(r""""(?:[^"\\]++|\\.)*+"?|(?<!\w)'[^']*+'?""", re.DOTALL)
_ESCAPE = re.compile(r"(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\.")


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _quote_prose(line: str) -> str:
    found = _PROSE_LINE.fullmatch(line)
    if not found:
        return _PROSE_IN_BRACES.sub(lambda inner: inner[1] + _in_quotes(inner[2]), line)
    text = found[2]
    unclosed = text[0] in "\"'" and text.count(text[0]) == 1
    return line if unclosed or _QUOTED.fullmatch(text) else found[1] + _in_quotes(text)


def _join_surrogates(quoted: re.Match[str]) -> str:
    """JSON escapes an emoji as a UTF-16 surrogate pair, and libyaml wants one code point. Columns stay as they were."""

    def joined(escape: re.Match[str]) -> str:
        return "\\U{:08x}".format(ord(json.loads(f'"{escape[1]}"'))) if escape[1] else escape[0]

    return _ESCAPE.sub(joined, quoted[0]).ljust(len(quoted[0])) if quoted[0][0] == '"' else quoted[0]


def _mend_escapes(lines: list[str], error: yaml.MarkedYAMLError) -> bool:
    """From the text that the parser refused to the end, since a large file gets few attempts."""
    if _BAD_ESCAPE not in str(error.problem):
        return False
    _, start = _marks(lines, error)
    text = "\n".join(lines[start.line :])
    mended = text[: start.column] + _ANY_QUOTED.sub(_join_surrogates, text[start.column :])
    lines[start.line :] = mended.split("\n")
    return mended != text


class _Slip(NamedTuple):
    mended: Callable[[str], str]
    cause: str
    mend: str


_SLIPS = (
    _Slip(lambda line: _COLOR.sub(r'\1"\2"', line), "A # starts a comment.", "Put the colour in quotes."),
    _Slip(lambda line: re.sub(r"^( *-)\t+", r"\1 ", line), "A tab follows the dash.", "Use a space."),
    _Slip(lambda line: re.sub(r"^( *-)(?=[\[{])", r"\1 ", line), "No space follows the dash.", "Add one."),
    _Slip(lambda line: _UNSPACED_COLON.sub(r"\1 ", line), "No space follows a colon.", "Add one."),
    _Slip(_quote_prose, "This text has a sign that means something in YAML.", "Put the text in quotes."),
)

# By a phrase of the parser's complaint: the cause and the mend.
_COMPLAINTS = {
    "',' or ']'": ("This [ is never closed, or a comma is missing after it.", "Add the ] or the comma."),
    "',' or '}'": ("This { is never closed, or a comma is missing after it.", "Add the } or the comma."),
    _BAD_ESCAPE: ("This escape is half of a character, or none.", "Type the character itself, or delete it."),
    "quoted scalar": ("This quoted text is never closed, or has a stray backslash.", "Close it, and write \\ as \\\\."),
    "expected ':'": ("This line has no colon.", "Write `key: value`, or start a list item with `- `."),
    "mapping values": (
        "This colon cannot stand here.",
        "Line the key up with its neighbours, check the line above for a missing colon, or put text in quotes.",
    ),
    "block sequence entries": ("A list cannot start on its key's line.", "Move the dash to the next line."),
    "while parsing a block": (
        "This does not line up with what is above it, or has a bracket too many.",
        "Indent the items of a list, and the keys of an item, by the same number of spaces.",
    ),
    "cannot start any token": ("A value cannot start with this character.", "Remove it, or put the text in quotes."),
    "nesting depth": (TOO_DEEP, "Check the brackets and the indentation."),
    "node content": ("A value is missing here.", "Look for a doubled comma, or an unclosed bracket above."),
}


class Document(NamedTuple):
    root: Node | None
    whole: bool  # False if sections were left out for their bad syntax


def read_document(source: str | bytes, report: Report) -> Document:
    lines = decode(source, report)
    whole = True
    for attempts_left in range(min(_MOST_ATTEMPTS, 1 + _LETTERS_TO_REREAD // (len(source) + 1)), -1, -1):
        try:
            return Document(build_tree(lines, report), whole)
        except yaml.MarkedYAMLError as error:
            number, slip = _find_slip(lines, error)
            if slip and attempts_left:
                lines[number] = slip.mended(lines[number])
            elif slip:
                report.add(Place(number, _indent(lines[number])), slip.cause, slip.mend)
            elif not (attempts_left and _mend_escapes(lines, error)):
                whole = False
                if not _leave_out_section(lines, _explain(lines, error, report)):
                    break
    return Document(None, whole=False)


def _marks(lines: list[str], error: yaml.MarkedYAMLError) -> tuple[Place, Place]:
    """Where the parser gave up, and where the thing that it was reading began."""

    def spot(mark: yaml.Mark | None) -> Place:
        return Place(min(mark.line, len(lines) - 1), mark.column) if mark else START

    return spot(error.problem_mark), spot(error.context_mark or error.problem_mark)


def _find_slip(lines: list[str], error: yaml.MarkedYAMLError) -> tuple[int, _Slip | None]:
    if _BAD_ESCAPE in str(error.problem):
        return 0, None
    stop, start = _marks(lines, error)
    above = next((number for number in range(stop.line - 1, -1, -1) if lines[number].strip()[:1] not in "#"), 0)
    suspects = [number for number in (stop.line, start.line, above) if len(lines[number]) <= _LONGEST_MENDED_LINE]
    for slip in _SLIPS:
        # Quoting the text of an innocent line could hide a mistake in the lines below it.
        for number in suspects if slip.mended is not _quote_prose else set(suspects) & {stop.line}:
            if slip.mended(lines[number]) != lines[number]:
                return number, slip
    return 0, None


def _explain(lines: list[str], error: yaml.MarkedYAMLError, report: Report) -> int:
    """Report a syntax error, and give the line that is to blame."""
    stop, start = _marks(lines, error)
    if _TABBED.match(lines[stop.line]):
        count = sum(1 for number in _section(lines, stop.line) if _TABBED.match(lines[number]))
        cause = "This line is" if count <= 1 else f"This line and {count - 1} more below it are"
        report.add(Place(stop.line, _indent(lines[stop.line])), f"{cause} indented with tabs.", "Indent with spaces.")
        return stop.line
    for number in range(max(stop.line - 1, 0), stop.line + 1):
        if found := _FOREIGN_COMMENT.search(lines[number][:_LONGEST_MENDED_LINE]):
            report.add(Place(number, found.start(1)), f"{found[1]} does not start a comment.", "Write # instead.")
            return number
    complaint = f"{error.context} {error.problem}"
    phrase = next((phrase for phrase in _COMPLAINTS if phrase in complaint), "")
    cause, mend = _COMPLAINTS.get(phrase, (f"This is not YAML: {str(error.problem)[:80]}.", "Put text in quotes."))
    place = start if phrase in ("',' or ']'", "',' or '}'", "quoted scalar", "expected ':'") else stop
    if re.search(r"[\[,] *#[#.]", lines[place.line]):
        cause, mend = "A # starts a comment.", "Put each row of tiles in quotes."
    report.add(place, cause, mend)
    return place.line


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _section(lines: list[str], inside: int) -> range:
    """The lines from the top-level key above a line to the next one."""
    first = next((number for number in range(inside, -1, -1) if _SECTION.match(lines[number])), 0)
    last = next((number for number in range(inside + 1, len(lines)) if _SECTION.match(lines[number])), len(lines))
    return range(first, last)


def _leave_out_section(lines: list[str], inside: int) -> bool:
    """Blank a section so that the rest can be read. False if the rest might then show false problems."""
    section = _section(lines, inside)
    if not _SECTION.match(lines[section.start]) or any("&" in lines[number] for number in section):
        return False
    lines[section.start : section.stop] = [""] * len(section)
    return True
