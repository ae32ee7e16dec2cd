"""The sound effects of `assets/sounds/effects.yaml`, spoken in the voices of `voices.yaml`."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import yaml

from goo.audio import synth
from goo.audio.synth import Samples, SynthLayer
from goo.registry import feature_files
from goo.resources import ASSETS

FOLDER = ASSETS / "sounds"


@dataclass(frozen=True)
class Recipe:
    level: float  # its peak, as a share of full scale
    layers: tuple[SynthLayer, ...] = ()
    cries: tuple[SynthLayer, ...] = ()  # layers that take their timbre from a voice; each take uses the next
    takes: int = 3  # how many versions are made, to be played in turn
    vary: float = 1.0  # semitones by which each playing may differ
    gap: float = 0.05  # seconds before it may be heard again
    loop: float = 0.0  # above zero it is a background that repeats after so many seconds


@dataclass(frozen=True)
class Voice:
    timbre: SynthLayer
    accent: tuple[SynthLayer, ...]  # the noise that its body makes


def read_data(name: str) -> Any:
    """A file of `assets/sounds`, with what the features' files of the same name add to it."""
    loader, files = getattr(yaml, "CSafeLoader", yaml.SafeLoader), feature_files(f"{name}.yaml")
    return yaml.load(b"".join(file.read_bytes() for file in (FOLDER / f"{name}.yaml", *files)), loader)


def layers_of(data: list[Mapping[str, Any]]) -> tuple[SynthLayer, ...]:
    return tuple(SynthLayer.from_data(layer) for layer in data)


def seeded(*words: object) -> np.random.Generator:
    """The same words give the same sound in every run."""
    return np.random.default_rng(zlib.crc32(repr(words).encode()))


@cache
def recipes() -> dict[str, Recipe]:
    return {
        name: Recipe(**data | {key: layers_of(data.get(key, [])) for key in ("layers", "cries")})
        for name, data in read_data("effects").items()
    }


@cache
def voices() -> dict[str, Voice]:
    """By the look of a kind of goo."""
    return {
        look: Voice(SynthLayer.from_data(data["timbre"]), layers_of(data.get("accent", [])))
        for look, data in read_data("voices").items()
    }


def render_effect(name: str, look: str = "round", take: int = 0) -> Samples:
    """One take of an effect, in mono."""
    recipe = recipes()[name]
    layers = list(recipe.layers)
    if recipe.cries:
        voice = voices()[look]
        layers += [_spoken(recipe.cries[take % len(recipe.cries)], voice.timbre), *voice.accent]
    samples = synth.render(layers, seeded(name, look, take))
    if recipe.loop:
        samples = synth.wrapped(samples, synth.frames(recipe.loop))
    return synth.normalised(samples, recipe.level)


def _spoken(cry: SynthLayer, timbre: SynthLayer) -> SynthLayer:
    """The cry's tune and timing, with the voice's sound."""
    traits = ("partials", "ratios", "damping", "formants", "vibrato", "tremolo", "waver")
    return replace(cry, **{trait: getattr(timbre, trait) for trait in traits})
