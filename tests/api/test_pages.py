import gzip
import re

import pytest

from poker_squares.api.pages import WEB
from tests.support.client import refused

PAGES = ["/", "/admin", "/docs", "/go/daily", "/sign-in", "/static/icon.svg", "/embed.js"]


def policy_of(response):
    return dict(part.split(" ", 1) for part in response.headers["Content-Security-Policy"].split("; "))


def test_the_page_is_compressed_for_those_who_ask_and_allows_only_its_own_script(api):
    plain, compressed = (api.get("/", headers={"Accept-Encoding": coding}) for coding in ("identity", "gzip"))
    assert compressed.content == plain.content
    assert compressed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert re.search(r"script-src 'sha256-[^ ;]+';", plain.headers["Content-Security-Policy"])
    assert "unsafe" not in plain.headers["Content-Security-Policy"]


def test_a_player_does_not_download_the_console(api):
    own_words = "POKER_SQUARES_ADMIN_TOKEN"
    assert own_words in api.get("/admin").text
    assert own_words not in api.get("/").text + api.get("/embed.js").text


def test_the_embed_is_at_most_60_kib_compressed(api):
    script = api.get("/embed.js", headers={"Accept-Encoding": "gzip"})
    assert "/javascript" in script.headers["Content-Type"]
    assert len(gzip.compress(script.content)) <= script.num_bytes_downloaded <= 60 * 1024


@pytest.mark.parametrize("origins", [("*",), ("https://friend.example",)])
def test_any_origin_can_load_the_embed_and_its_languages(start_node, origins):
    api = start_node(cors_origins=origins).api
    language = next((WEB / "static").glob("de-*.ftl")).name
    for origin in ("https://friend.example", "https://stranger.example"):
        for path in ("/embed.js", f"/static/{language}"):
            headers = api.get(path, headers={"Origin": origin}).headers
            assert headers.get_list("Access-Control-Allow-Origin") == ["*"]
    assert "immutable" in headers["Cache-Control"]


@pytest.mark.parametrize(
    ("origins", "ancestors"), [(("*",), None), (("https://friend.example",), "'self' https://friend.example")]
)
def test_only_the_embeds_may_be_framed_and_only_by_the_allowed_origins(start_node, origins, ancestors):
    api = start_node(cors_origins=origins).api
    assert {policy_of(api.get(path))["frame-ancestors"] for path in PAGES} == {"'none'"}
    for path in ("/embed/game?challenge=cup", "/embed/board"):
        assert policy_of(api.get(path)).get("frame-ancestors") == ancestors
    refused(api.get("/embed/admin"), 404, "not_found")


def test_a_frames_final_slash_is_dropped_and_its_query_kept(api):
    assert api.get("/embed/game/?seed=a%20b").headers["Location"] == "../game?seed=a%20b"


def test_the_sites_name_is_in_the_titles_as_text(start_node):
    api = start_node(site_name=r"</title><b>R&D \1").api
    for path in ("/", "/admin", "/embed/game"):
        assert re.search(
            r"<title>(Console · )?&lt;/title&gt;&lt;b&gt;R&amp;D \\1</title>", api.get(path).text
        )
