"""Arguments reach a kernel whole, and those that it could not read safely are refused."""

import numpy as np
import pytest

from goo.physics.integrate import integrate_velocities
from goo.physics.movers import Mover, new_movers
from goo.physics.relaxation import spring_energy
from goo.physics.springs import new_springs


@pytest.mark.parametrize("h", [-1.0, -1, np.float64(-1), np.float32(-1)])  # C's mark of an error is -1
def test_any_sort_of_number_serves_as_a_float(h):
    movers = Mover.array(3, inverse_mass=1)
    integrate_velocities(movers[1:], np.array([2j, 3]), h)
    assert movers["velocity"].tolist() == [0, -2j, -3]


@pytest.mark.parametrize(
    "accelerations", [None, [0j, 0j], np.zeros(2), np.zeros(4, complex)[::2], np.zeros((2, 1), complex)], ids=repr
)
def test_what_is_not_the_array_that_it_takes_is_refused(accelerations):
    with pytest.raises(TypeError):
        integrate_velocities(new_movers(2), accelerations, 1.0)


def test_so_is_text_for_a_number_and_a_tuple_that_is_too_short():
    with pytest.raises(TypeError):
        integrate_velocities(new_movers(2), np.zeros(2, complex), "1")
    with pytest.raises(TypeError):
        spring_energy((), new_springs(0))
