import numpy as np

from goo.features.swelling.model import Swelling
from goo.features.swelling.rules import Soaked, SwellingEvent, wetness_of
from goo.game.events import Event
from goo.game.game import Game
from goo.game.state import Mode
from goo.graphics.brush import WHITE, Painting, ink, mixed, stamped, thinned
from goo.graphics.gl import Rows
from goo.render.effects import Effects
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.theme import Theme

WET = ink("#59b4f5")
DRIP_TIME, DRIP_FALL = 1.7, 0.45  # seconds, and metres


class SwellingLayer(FeatureLayer):
    subject = Swelling

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        film, drip = Painting(), Painting()
        film.disc((0, 0), 1, thinned(WET, 0.6))
        drip.stroke((0, 0), (0, 1), 1, mixed(WET, WHITE, 0.25), shade=0.3, gloss=0.7)
        self._film, self._drip = film.rows(), drip.rows()

    def paint(self, context: DrawContext) -> None:
        """What is wet has a film of water, from which a drip gathers and falls."""
        frame, balls = context.frame, context.frame.state.balls
        if not len(Soaked.of(frame.state)):
            return
        wetness = wetness_of(frame.game)
        wet = ((wetness > 0) & (balls.mode != Mode.GONE)).nonzero()[0]
        at, skin = frame.places[wet], 1.2 * balls.radius[wet]
        context.under.add(stamped(self._film, at, at, skin + 0.08 * wetness[wet]))
        age = (frame.time * (not context.options.reduced_motion) / DRIP_TIME + wet * 0.618) % 1
        falling = np.maximum(age - 0.75, 0) * 4
        tip, size = at - 1j * (skin + 0.1 * age + DRIP_FALL * falling**2), 0.055 * wetness[wet] * age * (1 - falling**3)
        context.under.add(stamped(self._drip, tip, tip + 0.09j, np.array([size, size / 4])))

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        return (
            [effects.ring(event.at, 0.6, WET), effects.drops(event.at, 4, 2.0, WET, 0.04)]
            if isinstance(event.what, SwellingEvent)
            else []
        )
