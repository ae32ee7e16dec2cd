import math

import pytest

from goo.features.pipes.course import ELBOW, Course
from goo.level.problems import LevelError
from goo.level.reader import parse_level


def pipe(keys):
    return parse_level(f"balls: [{{at: [0, 9]}}]\ngoal: {{pipe: [0, 0], {keys}}}").goals[0]


def test_the_course_rounds_each_corner_and_then_goes_the_way_that_it_leads():
    course = Course(pipe("bends: [[3, 0], [3, 4]], leads: left"))
    saved = 2 * ELBOW - math.pi / 2 * ELBOW  # by a quarter circle
    assert course.angle(0) == 0
    assert course.at(5 - saved) == pytest.approx((3, 2), abs=0.005)
    assert course.at(12 - 2 * saved) == pytest.approx((-2, 4), abs=0.005)


@pytest.mark.parametrize(
    "bends", ["[0, 2]", "[[0, 2], [0, 3]]", "[[0, 2], [0, 1]]", "[[0.5, 0], [0.5, 0.01], [0, 0.01]]"]
)
def test_straight_doubled_back_and_cramped_courses_are_sound(bends):
    course = Course(pipe(f"bends: {bends}"))
    assert course.stops == sorted(course.stops) and math.isfinite(course.stops[-1])
    assert course.angle(50) == pytest.approx(math.pi / 2, abs=0.001)


@pytest.mark.parametrize(
    ("bends", "message"),
    [
        ("[[0, 0.1]]", "from the mouth"),
        ("[[1, 1], [1, 1]]", "same place"),
        (str([[1, y] for y in range(33)]), "33 places"),
    ],
)
def test_bad_bends_are_refused(bends, message):
    with pytest.raises(LevelError, match=message):
        pipe(f"bends: {bends}")
