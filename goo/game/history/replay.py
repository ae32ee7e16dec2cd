"""The replay file: one self-contained file of plain data, checked in full when it is read.

It is MAGIC, the format's number, and then records. A record is a letter, a length, a checksum and a payload:

    H  once: the level as text, the seed and the release
    S  a segment and its place in the list; it replaces the segment in that place and all after it
    E  says that the segments so far are a whole play, and how that ends

So a saved game is a replay to which more S and E records are appended, and a half-written tail spoils nothing.
"""

import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from goo.errors import GooError, quote
from goo.files import failing_as, write_atomically
from goo.game.history.packed_actions import Step, pack_steps, unpack_steps
from goo.game.history.plain import Damaged, TooNew, expect, expect_list, from_json, inflate, to_json
from goo.game.history.recording import Mark, MarkKind, Moment, Replay, Segment
from goo.game.history.replay_checks import check_replay
from goo.level.named_files import without_files
from goo.level.reader import LevelError, parse_level
from goo.level.writer import level_text
from goo.variables import VARIABLES, Value, Variables
from goo.version import __version__

SUFFIX = ".gooreplay"
MAGIC = b"\x89Goo replay\r\n\x1a\n"  # as in PNG, it also catches a transfer that changed line ends
FORMAT = 2  # 1 had no actions of features, and no pouring
LARGEST_FILE = 256 << 20

_FORMAT = struct.Struct("<H")
_RECORD = struct.Struct("<cII")
_LARGEST_HEAD = 40 << 20
_LARGEST_NOTE = 1 << 20


class ParsedReplay(NamedTuple):
    replay: Replay  # as of the last whole E record
    origin: str | None  # where the level came from, if the writer said
    fault: Damaged | None  # what is wrong with the rest of the file


class CutOff(Damaged):
    """The file stops in the middle."""


def write_replay(replay: Replay, path: str | Path) -> None:
    with failing_as(f"Cannot write the replay {path}"):
        write_atomically(Path(path), replay_bytes(replay))


def read_replay(path: str | Path) -> Replay:
    return begin_reading(path)()


def begin_reading(path: str | Path) -> Callable[[], Replay]:
    """Refuse what is not a whole replay. The function returned makes the checks that need the engine."""
    with _explaining_faults(path):
        replay, _, fault = parse_replay(read_bounded(Path(path)))
        if fault:
            raise fault

    def finish() -> Replay:
        with _explaining_faults(path):
            check_replay(replay)
        return replay

    return finish


@contextmanager
def _explaining_faults(path: str | Path) -> Iterator[None]:
    try:
        with failing_as(f"Cannot read the replay {path}"):
            yield
    except CutOff:
        raise GooError(f"The replay {path} is cut off: its end is missing. Copy or download it again.") from None
    except Damaged as error:
        raise GooError(f"Cannot play {path}: {error}.") from None
    except TooNew as error:
        raise TooNew(f"The replay {path} {error}.") from None


def read_bounded(path: Path) -> bytes:
    """Of a file that is not a replay, only the start is read."""
    content, size = b"", path.stat().st_size
    if size <= LARGEST_FILE:
        with path.open("rb") as stream:
            is_replay = MAGIC.startswith(stream.peek()[: len(MAGIC)])
            content = stream.read((size or LARGEST_FILE + 1) if is_replay else len(MAGIC))  # a pipe has no size
    if max(size, len(content)) > LARGEST_FILE:
        raise Damaged(f"it is larger than the {LARGEST_FILE >> 20} MB that a replay may be")
    return content


def replay_bytes(replay: Replay, origin: str | None = None) -> list[bytes]:
    text = level_text(without_files(replay.level))
    head = {"release": __version__, "seed": str(replay.seed), "level": text, "origin": origin}
    return [MAGIC, _FORMAT.pack(FORMAT), *_record(b"H", zlib.compress(to_json(head))), *tail_bytes(replay)]


def tail_bytes(replay: Replay, first: int = 0) -> Iterator[bytes]:
    """The segments from the given one on, and the end."""
    for index, segment in enumerate(replay.segments[first:], first):
        note = {
            "index": index,
            "start": segment.start,
            "marks": [[mark.kind, *mark.at, *mark.began] for mark in segment.marks],
            "steps": len(segment.steps),
        }
        if index == first or segment.variables != replay.segments[index - 1].variables:
            note["variables"] = asdict(segment.variables)
        yield from _record(b"S", to_json(note), b"\n", segment.steps, segment.state or b"")
    end = {name: getattr(replay, name) for name in ("hash", "overrides", "console", "assisted", "trouble")}
    fatal = b"" if replay.fatal is None else pack_steps([Step(replay.last_tick, action) for action in replay.fatal])
    yield from _record(b"E", to_json(end), b"\n", fatal)


def parse_replay(content: bytes) -> ParsedReplay:
    """Take a file apart, leaving the packed states and actions to `check_replay`."""
    records = _records(content)
    letter, payload = next(records, (b"", b""))
    if letter != b"H":
        raise Damaged("it has no level") if letter else CutOff("it is cut off")
    head = expect(dict, from_json(inflate(payload, _LARGEST_HEAD, "its level"), "its level"), "its head")
    segments: list[Segment] = []
    settled = 0  # how many of those that the last E record closed are still in the list
    replaced: list[Segment] = []  # the others, last first
    end: bytes | None = None
    fault: Damaged | None = CutOff("it is cut off")
    try:
        for letter, payload in records:
            if letter == b"S":
                index, segment = _segment(payload, segments)
                replaced += reversed(segments[index:settled])
                segments[index:], settled, fault = [segment], min(index, settled), CutOff("it is cut off")
            elif letter == b"E":
                end, settled, replaced, fault = payload, len(segments), [], None
    except Damaged as error:
        fault = error
    if end is None:
        raise fault or Damaged("it has no end")
    origin = head.get("origin")
    replay = _replay(head, (*segments[:settled], *reversed(replaced)), end)
    return ParsedReplay(replay, origin if isinstance(origin, str) else None, fault)


def _record(letter: bytes, *payload: bytes) -> list[bytes]:
    """Left in pieces, so that writing a long history makes no second copy of it in memory."""
    return [_RECORD.pack(letter, sum(map(len, payload)), zlib.crc32(b"".join(payload), letter[0])), *payload]


def _records(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    if not content or not MAGIC.startswith(content[: len(MAGIC)]):
        raise Damaged("it is not a Goo replay" if content else "it is empty")
    offset = len(MAGIC) + _FORMAT.size
    if len(content) < offset:
        raise CutOff("it is cut off")
    if (number := _FORMAT.unpack_from(content, len(MAGIC))[0]) > FORMAT:
        raise TooNew(f"is from a newer release of Goo (format {number}; this one reads {FORMAT}). Update the game")
    while offset < len(content):
        if len(content) - offset < _RECORD.size:
            raise CutOff("it is cut off")
        letter, length, checksum = _RECORD.unpack_from(content, offset)
        payload = content[offset + _RECORD.size : offset + _RECORD.size + length]
        if len(payload) < length:
            raise CutOff("it is cut off")
        if zlib.crc32(payload, letter[0]) != checksum or not letter.isalpha():
            raise Damaged(f"it is damaged at byte {offset}")
        yield letter, payload
        offset += _RECORD.size + length


def _split(payload: bytes, what: str) -> tuple[dict[str, Any], bytes]:
    line, _, rest = payload.partition(b"\n")
    if len(line) > _LARGEST_NOTE:
        raise Damaged(f"{what} is too large")
    return expect(dict, from_json(line, what), what), rest


def _segment(payload: bytes, earlier: list[Segment]) -> tuple[int, Segment]:
    note, rest = _split(payload, "a segment")
    index, length = expect(int, note.get("index"), "a segment's place"), expect(int, note.get("steps"), "a length")
    if not 0 <= index <= len(earlier) or not 0 <= length <= len(rest):
        raise Damaged("a segment is out of place")
    if "variables" in note or index == 0:
        variables = Variables().changed(_values(note.get("variables")))
    else:
        variables = earlier[index - 1].variables
    start = Moment(*expect_list(int, note.get("start"), "a segment's start", length=2))
    marks = [_mark(row) for row in expect_list(list, note.get("marks"), "a list of marks")]
    return index, Segment(start, variables, rest[length:] or None, rest[:length], tuple(filter(None, marks)))


def _mark(row: list[Any]) -> Mark | None:
    tick, acted, began_tick, began_acted = expect_list(int, row[1:], "a mark", length=4)
    known = row[0] in list(MarkKind)
    return Mark(MarkKind(row[0]), Moment(tick, acted), Moment(began_tick, began_acted)) if known else None


def _values(stored: Any) -> dict[str, Value]:
    """Variables that this release lacks are passed over, as is a stepper that it lacks: playback then snaps."""
    values = {}
    for name, value in expect(dict, stored, "a list of variables").items():
        if (declared := VARIABLES.get(name)) is None:
            continue
        given = expect(str, value, name) if declared.choices else expect(float, value, name)
        if declared.choices is None or given in declared.choices:
            try:
                values[name] = declared.parse(given)
            except GooError:
                raise Damaged(f"{name} is out of range") from None
    return values


def _replay(head: dict[str, Any], segments: tuple[Segment, ...], end: bytes) -> Replay:
    note, fatal = _split(end, "its end")
    seed = expect(str, head.get("seed"), "the seed")
    if not seed.removeprefix("-").isdecimal() or len(seed) > 4000:
        raise Damaged(f"the seed {quote(seed)} is not a whole number")
    try:
        level = parse_level(expect(str, head.get("level"), "its level"), "its level")
    except LevelError as error:
        raise Damaged(f"the level in it is faulty ({str(error).splitlines()[0]})") from None
    trouble = note.get("trouble")
    return Replay(
        without_files(level),  # a replay stands alone, and must not make the game open any file that it names
        int(seed),
        segments,
        _printable(expect(str, note.get("hash"), "its hash")),
        _values(note.get("overrides")),
        _values(note.get("console")),
        expect(bool, note.get("assisted"), "its end"),
        None if trouble is None else _printable(expect(str, trouble, "its end")),
        tuple(step.action for step in unpack_steps(fatal)) if fatal else None,
    )


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text[:1000])
