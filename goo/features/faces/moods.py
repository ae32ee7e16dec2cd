"""Each mood is a pose of the same few features, so that one can ease into another."""

from typing import NamedTuple


class Expression(NamedTuple):
    """In the order of the attributes of expression.glsl."""

    open: float = 1.0  # how far the upper lids are raised
    slant: float = 0.0  # of lids and brows: 1 is down at the nose, and -1 is up
    squint: float = 0.0  # how far the cheeks push the lower lids up
    pupil: float = 1.0
    brow: float = 0.0  # how far the brows are raised
    skew: float = 0.0  # one brow up and the other down, and the mouth to one side
    smile: float = 0.0
    gape: float = 0.0
    width: float = 1.0  # of the mouth
    blush: float = 0.0
    tears: float = 0.0
    wink: float = 0.0


MOODS = {
    "content": Expression(open=0.92, smile=0.7, blush=0.35),
    "asleep": Expression(open=0.0, brow=-0.4, slant=-0.2, gape=0.22, width=0.35, blush=0.3),
    "bored": Expression(open=0.48, brow=-0.5, smile=-0.1, width=0.75),
    "curious": Expression(pupil=1.1, brow=0.3, skew=1.0, gape=0.2, width=0.4),
    "startled": Expression(open=1.2, pupil=0.55, brow=1.0, slant=-0.2, gape=0.85, width=0.6),
    "worried": Expression(open=0.95, slant=-0.8, pupil=0.8, brow=0.4, smile=-0.45, gape=0.15, width=0.8),
    "sad": Expression(open=0.66, slant=-1.0, pupil=1.25, smile=-0.9, width=0.75, tears=1.0),
    "cross": Expression(open=0.62, slant=1.0, squint=0.15, pupil=0.8, brow=-0.8, smile=-0.8, gape=0.12),
    "furious": Expression(open=0.75, slant=1.3, pupil=0.5, brow=-0.8, smile=-0.8, gape=0.8, width=1.3, blush=1.0),
    "smug": Expression(open=0.52, squint=0.15, skew=0.8, smile=0.8, width=0.9, blush=0.3),
    "hungry": Expression(pupil=1.3, brow=0.6, smile=0.25, gape=1.3, width=1.25, blush=0.4),
    "delighted": Expression(open=1.05, squint=0.5, pupil=1.25, brow=0.8, smile=1.0, gape=0.7, width=1.25, blush=1.0),
    "winking": Expression(brow=0.3, skew=0.5, smile=1.0, gape=0.25, width=1.1, blush=0.7, wink=1.0),
}
