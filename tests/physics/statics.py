"""Where a pinned truss comes to rest, by Newton's method and with no help from the engine."""

import numpy as np


def equilibrium(scene, load_steps=20):
    balls, strands, springk = scene.balls, scene.strands, scene.variables.springk
    at, free = balls.position.copy(), np.repeat(~balls.pinned, 2)
    for share in np.repeat(np.linspace(0, 1, load_steps + 1)[1:], 4):
        force = np.outer(balls.mass, (0, -scene.variables.gravity * share))
        stiffness = np.zeros((len(at), 2, len(at), 2))
        for (a, b), rest in zip(strands.ends, strands.rest, strict=True):
            length = np.linalg.norm(at[b] - at[a])
            axis, tension = (at[b] - at[a]) / length, springk * (length - rest)
            block = springk * np.outer(axis, axis) + tension / length * (np.eye(2) - np.outer(axis, axis))
            for one, other, sign in ((a, b, 1), (b, a, -1)):
                force[one] += sign * tension * axis
                stiffness[one, :, one] += block
                stiffness[one, :, other] -= block
        at.ravel()[free] += np.linalg.solve(stiffness.reshape(at.size, -1)[free][:, free], force.ravel()[free])
    return at
