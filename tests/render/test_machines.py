import pytest

BODY = "theme: lab\nbounds: [-4, -3, 4, 3]\nbodies: [{id: a, box: {at: [0, 0], size: 0.5}%s}]\n"


@pytest.mark.parametrize(
    ("keys", "machine", "place"),
    [
        ("", "sliders: [{body: a, from: [-2, 0], to: [0, 0]}]", (-1, 0.1)),
        ("", "pistons: [{body: a, from: [-2, 0], to: [0, 0]}]", (-1, 0)),
        ("", "springs: [{body: a, from: [-2, 0], to: [0, 0]}]", (-1, 0)),
        ("", "ropes: [{body: a, from: [-2, 0], to: [0, 0]}]", (-1, 0)),
        ("", "ropes: [{body: a, from: [-2, 0], to: [0, 0], length: 2.296}]", (-0.93, -0.5)),  # a parabola's length
        ("", "platforms: [{body: a, path: [[-2, 0], [0, 0]]}]", (-1, 0)),
        (", hinge: {limits: [-90, 90]}", "", (0.3, 0.3)),
        (", shreds: true", "", (0, 0.15)),
        ("", "goal: {destroy: a}", (0, 0.17)),
    ],
)
def test_a_machine_is_drawn_where_it_is(studio, keys, machine, place):
    bare, shown = (studio(text, at=(-1, 0), span=3).shot() for text in (BODY % "", BODY % keys + machine))
    assert shown.changed_near(bare, *place, radius=0.04) > 0.3
    assert shown.changed_near(bare, -1, 1, radius=0.3) == 0
