"""Music as a score, to be played on the instruments of `assets/sounds/instruments.yaml`.

A line of music is bars between `|`, and a bar's time is shared evenly among its words. A word is a note (`F#4`), a
place in the bar's chord (`1` is its lowest note), a drum beat (`x`, or a softer `o`), several of those joined by `+`,
a `.` that holds what came before, or a `-` for silence. A line shorter than its section repeats.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from goo.errors import did_you_mean, quote
from goo.level import limits
from goo.level.field_types import Choice, Name, Number, ReadContext, Text
from goo.level.keys import Declared, key
from goo.level.problems import FieldError
from goo.level.records import RecordType, Table
from goo.level.sequences import Several
from goo.level.tree import Entries, Node

INSTRUMENTS = (
    *("kalimba", "marimba", "celesta", "bell", "harp", "pizzicato", "keys", "ocarina", "clarinet", "concertina"),
    *("horn", "glide", "pad", "bass", "tuba", "bubble"),
)
DRUMS = ("shaker", "block", "thud", "anvil", "steam", "surf")
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
DRUM_BEATS = {"x": 1.0, "o": 0.5}
STRUM = 0.012  # seconds between the notes of a chord
LOWEST, HIGHEST = 12, 119  # C0 and B8
RING = 3.0  # seconds for which a note is reckoned to ring on


class Part(Declared):
    noun = "a part"
    shorthand = "instrument"

    instrument: str = key(Choice((*INSTRUMENTS, *DRUMS)), "What plays it. The last six are drums.")
    gain: float = key(Number(0.001, 4), "How loud it is beside the others.", default=1.0)
    pan: float = key(Number(-1, 1), "From left to right.", default=0.0)
    octave: int = key(Number(-3, 3, whole=True), "Moves all its notes.", default=0)


class WrittenScore(Declared):
    noun = "a score"

    tempo: float = key(Number(10, 400), "Beats a minute.")
    parts: Mapping[str, Part] = key(Table(RecordType(Part), 16), "Who plays.")
    chords: Mapping[str, str] = key(Table(Text(200), 64), "The notes of each chord, from the lowest.")
    sections: Mapping[str, Mapping[str, str]] = key(
        Table(Table(Text(20_000), 17), 32), "Each has `chords`, one for a bar, and a line for any of the parts."
    )
    form: tuple[str, ...] = key(Several(Name(), 64), "The sections in the order of play.")
    beats: int = key(Number(1, 16, whole=True), "Beats in a bar.", default=4)
    home: str = key(Text(2), "The major key that fits it, for the sounds that play along.", default="C")
    level: float = key(Number(0.01, 0.6), "Its peak, as a share of full scale.", default=0.3)
    room: float = key(Number(0.1, 5, "s"), "How long it echoes.", default=1.5)
    wet: float = key(Number(0, 1), "How much of the echo is heard.", default=0.3)


@dataclass(frozen=True)
class Note:
    part: Part
    key: int | None  # as MIDI numbers them; None for a drum
    start: float  # seconds
    length: float
    strength: float


@dataclass(frozen=True)
class MusicScore:
    notes: tuple[Note, ...]
    seconds: float
    home: int  # semitones from C to the major key that fits it
    level: float
    room: float
    wet: float


class _Mistake(Exception):
    """Its arguments are the cause and the mend."""


def key_number(note: str) -> int:
    """
    >>> key_number("A4"), key_number("Bb3")
    (69, 58)
    """
    if not (match := re.fullmatch(r"([A-G])([#b]?)([0-9])", note)):
        raise _Mistake(f"{quote(note)} is not a note.", "Write a capital, perhaps # or b, and the octave: F#4.")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


class _ScoreType(RecordType):
    def read(self, node: Node, context: ReadContext) -> MusicScore:
        written = super().read(node, context)
        if context.report.problems:
            raise FieldError
        reading = _Reading(written)
        try:
            return reading.score()
        except _Mistake as mistake:
            for name in reading.place:
                entries = node.entries if isinstance(node, Entries) else ()
                node = next((value for label, value in entries if label.text.lower() == name.lower()), node)
            raise FieldError(node, *mistake.args) from None


SCORE = _ScoreType(WrittenScore)


class _Reading:
    def __init__(self, written: WrittenScore) -> None:
        self.written = written
        self.place: tuple[str, ...] = ()  # the keys that lead to what is being read

    def score(self) -> MusicScore:
        written, voicings = self.written, {}
        for chord, names in written.chords.items():
            self.place = "chords", chord
            voicings[chord] = [key_number(name) for name in names.split()]
        notes: list[Note] = []
        start, bar = 0.0, written.beats * 60 / written.tempo
        for title in written.form:
            self.place = ("form",)
            lines = dict(written.sections[_known(title, written.sections, "section")])
            self.place = "sections", title, "chords"
            chords = [voicings[_known(chord, voicings, "chord")] for chord in lines.pop("chords", "").split()]
            if not chords:
                raise _Mistake("This section has no `chords`.", "Name one for each bar.")
            if start + bar * len(chords) > limits.MUSIC_SECONDS:
                raise _Mistake(f"With these bars the music lasts more than {limits.MUSIC_SECONDS} s.", "Shorten it.")
            for part, line in lines.items():
                self.place = "sections", title, part
                played = _read_line(line, written.parts[_known(part, written.parts, "part")], chords, start, bar)
                notes += islice(played, limits.NOTES + 1 - len(notes))
                if len(notes) > limits.NOTES:
                    raise _Mistake(f"With this line the music has more than {limits.NOTES:,} notes.", "Use fewer.")
            start += bar * len(chords)
        self.place = ("form",)
        _check_cost(notes)
        self.place = ("home",)
        if not re.fullmatch("[A-G][#b]?", written.home):
            raise _Mistake(f"{quote(written.home)} is not a key.", "Write a capital, and perhaps # or b.")
        home = (key_number(written.home + "4") + 5) % 12 - 5
        return MusicScore(tuple(notes), start, home, written.level, written.room, written.wet)


def _known(name: str, names: Mapping[str, object], noun: str) -> str:
    if name not in names:
        raise _Mistake(f"There is no {noun} {quote(name)}.", did_you_mean(name, names) or f"Add it to `{noun}s`.")
    return name


def _check_cost(notes: Sequence[Note]) -> None:
    """Each different note is synthesised once and kept, and then every note is mixed in."""
    if not notes:
        raise _Mistake("This music has no notes.", "Give a section a line for one of the parts.")
    different = {(note.part, note.key, round(note.length, 3)) for note in notes}
    if sum(length + RING for *_, length in different) > limits.SYNTHESISED_SECONDS:
        raise _Mistake("This music has too many different notes to be played.", "Use fewer parts, pitches or lengths.")
    if sum(note.length for note in notes) > 64 * limits.MUSIC_SECONDS:
        raise _Mistake("This music holds too many notes at once.", "Thin it out.")


def _read_line(line: str, part: Part, chords: Sequence[Sequence[int]], start: float, bar: float) -> Iterator[Note]:
    bars = [text.split() for text in line.split("|")]
    if len(chords) % len(bars):
        raise _Mistake(f"{len(bars)} bars do not fill a section of {len(chords)}.", "Add or remove some.")
    if wrong := [number for number, words in enumerate(bars, 1) if not 1 <= len(words) <= 64]:
        raise _Mistake(f"Bar {wrong[0]} has {len(bars[wrong[0] - 1])} words.", "A bar has 1 to 64, and - is a rest.")
    sounding: list[Note] = []
    for number, chord in enumerate(chords):
        words = bars[number % len(bars)]
        step = bar / len(words)
        for place, word in enumerate(words):
            if word == ".":
                sounding = [replace(note, length=note.length + step) for note in sounding]
                continue
            yield from sounding
            if len(names := [] if word == "-" else word.split("+")) > 8:
                raise _Mistake(f"{quote(word)} has {len(names)} notes.", "The limit is 8.")
            when = start + number * bar + place * step
            stress = 1.0 if place == 0 else 0.9 if 2 * place == len(words) else 0.8
            sounding = [
                Note(part, _key(name, chord, part), when + order * STRUM, step, stress * DRUM_BEATS.get(name, 1.0))
                for order, name in enumerate(names)
            ]
    yield from sounding


def _key(word: str, chord: Sequence[int], part: Part) -> int | None:
    if (word in DRUM_BEATS) != (part.instrument in DRUMS):
        raise _Mistake(f"The {part.instrument} cannot play {quote(word)}.", "Drums play x and o, and the rest notes.")
    if word in DRUM_BEATS:
        return None
    if (in_chord := re.fullmatch("[0-9]{1,2}", word)) and not 1 <= int(word) <= len(chord):
        raise _Mistake(f"A chord here has no note {word}.", f"It has {len(chord)}.")
    number = (chord[int(word) - 1] if in_chord else key_number(word)) + 12 * part.octave
    if not LOWEST <= number <= HIGHEST:
        raise _Mistake(f"{quote(word)} is out of range.", "Notes go from C0 to B8.")
    return number


def is_score(name: str) -> bool:
    return name.lower().endswith(".score")
