"""The state as plain data, as `--json` and `dump` write it. Outside programs rely on every field."""

from dataclasses import asdict
from typing import Any

import numpy as np

from goo.game.rules.naming import ball_ids, body_ids
from goo.game.rules.scene import Scene
from goo.game.rules.structure import strand_lengths
from goo.game.state import Mode
from goo.physics.table import NONE


def report(scene: Scene, status: str) -> dict[str, Any]:
    state, balls, strands, bodies = scene.state, scene.state.balls, scene.state.strands, scene.state.bodies
    ids, modes, present = ball_ids(scene), balls.mode.copy(), bodies.active & (bodies.ball == NONE)
    modes[scene.parts()] = Mode.GONE
    ball_rows = zip(
        ids, *(column.tolist() for column in (balls.kind, modes, balls.position, balls.velocity)), strict=True
    )
    strand_rows = zip(
        *(column.tolist() for column in (strands.ends, strand_lengths(scene), strands.rest, strands.force)), strict=True
    )
    body_rows = zip(body_ids(scene), present, bodies.position.tolist(), np.degrees(bodies.angle).tolist(), strict=True)
    return {
        "time": scene.time,
        "status": status,
        "won": scene.won,
        "collected": scene.collected,
        "moves": state.moves,
        "tuned": state.tuned,
        "hash": state.digest(),
        "vars": asdict(scene.variables),
        "balls": [
            {
                "id": name,
                "kind": scene.kinds[kind].name,
                "state": Mode(mode).name.lower(),
                "at": at,
                "velocity": velocity,
            }
            for name, kind, mode, at, velocity in ball_rows
            if mode != Mode.GONE
        ],
        "strands": [
            {"ends": [ids[first], ids[second]], "length": length, "rest": rest, "force": force}
            for (first, second), length, rest, force in strand_rows
        ],
        "bodies": [{"id": name, "at": at, "angle": angle} for name, active, at, angle in body_rows if active],
    }
