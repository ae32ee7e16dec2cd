"""Ogg and WAV files, which libsndfile decodes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import soundfile

from goo.errors import GooError
from goo.level import limits

READABLE = "an Ogg or WAV file in mono or stereo, at 8 to 96 kHz"


@contextmanager
def opened(file: Path) -> Iterator[soundfile.SoundFile]:
    """Its header has been checked. A GooError says what the file is not."""
    try:
        with file.open("rb") as stream:
            # The library would also try its many other decoders on a stranger's file.
            if stream.read(4) not in (b"OggS", b"RIFF"):
                raise GooError(READABLE)
            if file.stat().st_size > limits.RECORDING_BYTES:
                raise GooError(f"of at most {limits.RECORDING_BYTES >> 20} MB")
            stream.seek(0)
            with soundfile.SoundFile(stream) as sound:
                if sound.channels > 2 or not 8000 <= sound.samplerate <= 96_000 or not sound.frames:
                    raise GooError(READABLE)
                if sound.frames > limits.MUSIC_SECONDS * sound.samplerate:
                    raise GooError(f"a whole recording of at most {limits.MUSIC_SECONDS} s")
                yield sound
    except (OSError, soundfile.SoundFileError):
        raise GooError(READABLE) from None
