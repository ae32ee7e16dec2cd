from goo.audio.feature_sounds import FeatureSounds
from goo.features.force_fields.model import Field
from goo.game.game import Game


class FieldSounds(FeatureSounds):
    subject = Field

    @staticmethod
    def loops(game: Game) -> dict[str, float]:
        return {"field-hum": float(any(not each.invisible and game.is_on(each.when) for each in game.level.all(Field)))}
