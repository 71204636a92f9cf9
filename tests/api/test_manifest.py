import pytest

from tests.support.client import ok


def test_the_manifest_has_the_games_own_name_and_colour_by_default(api):
    answer = api.get("/manifest.json")
    assert answer.headers["content-type"].startswith("application/manifest+json")
    assert (ok(answer)["name"], ok(answer)["theme_color"]) == ("Poker Squares", "#1b664f")


@pytest.mark.parametrize("root", ["", "/games/poker"])
def test_the_manifest_has_the_operators_name_and_colour_and_leads_to_the_site(start_node, root):
    node = start_node(root_path=root, site_name='The "Club" <b>', site_color="#aabbcc")
    answer = node.api.get(f"{root}/manifest.json")
    manifest = ok(answer)
    assert (manifest["name"], manifest["theme_color"]) == ('The "Club" <b>', "#aabbcc")
    assert (
        answer.url.join(manifest["start_url"]) == answer.url.join(manifest["scope"]) == f"{node.url}{root}/"
    )
    icon = node.api.http.get(answer.url.join(manifest["icons"][0]["src"]))
    assert (icon.url.path, icon.headers["content-type"]) == (f"{root}/static/icon.svg", "image/svg+xml")
