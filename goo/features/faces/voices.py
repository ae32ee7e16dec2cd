"""What faces sound like, as events whose amount is a factor on the pitch."""

from enum import Enum, auto
from random import Random

from goo.features.faces.dialogue import Utterance
from goo.game.events import Event


class VoiceEvent(Enum):
    SYLLABLE = auto()
    GASP = auto()
    GRUMBLE = auto()
    SIGH = auto()
    CHEER = auto()


_CRIES = {
    VoiceEvent.GASP: ("startled", "curious", "worried", "hungry"),
    VoiceEvent.GRUMBLE: ("cross", "furious"),
    VoiceEvent.SIGH: ("sad", "bored", "asleep"),
    VoiceEvent.CHEER: ("delighted", "winking", "smug"),
}
_SEMITONES = {"sad": -4, "bored": -3, "asleep": -5, "cross": -2, "startled": 3, "delighted": 3}


def cry(mood: str, kind: int, voice: float) -> list[Event]:
    """The sound of falling into a mood, if it has one."""
    return [Event(what, kind=kind, amount=voice) for what, moods in _CRIES.items() if mood in moods]


def syllable(said: Utterance, kind: int, voice: float) -> Event:
    """A line always has the same tune. That of a question climbs, and any other's sinks."""
    text, index = said.line.text, said.syllable or 0
    drift = min(0.45 * index, 4.0) if text.endswith("?") else -min(0.2 * index, 2.0)
    semitones = Random(f"{index} {text}").choice((-2, 0, 0, 2, 3)) + drift + _SEMITONES.get(said.line.mood or "", 0)
    return Event(VoiceEvent.SYLLABLE, kind=kind, amount=voice * 2 ** (semitones / 12))
