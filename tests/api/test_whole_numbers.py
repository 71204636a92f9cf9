"""Some engines write every JSON number with a point."""

from tests.support.client import ok


def test_a_placement_takes_whole_numbers_written_with_a_point(api):
    player = api.guest()
    path = f"/v1/games/{player.start()['id']}/placements"
    placement = ok(player.request("POST", path, content='{"turn": 0.0, "row": 2.0, "col": 3e0}'))["placement"]
    assert (placement["turn"], placement["row"], placement["col"]) == (0, 2, 3)


def test_the_seed_42_point_0_is_the_seed_42(api):
    assert api.guest().start(seed=42.0)["deal"]["seed"] == "42"
