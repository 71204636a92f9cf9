import pytest

from tests.support.client import refused


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/embed.js",
        "/static/icon.svg",
        "/client/poker-squares.js",
        "/docs",
        "/openapi.json",
        "/docs/swagger-ui.css",
    ],
)
def test_a_browser_that_has_a_file_is_not_sent_it_again(api, path):
    first = api.get(path)
    assert (first.status_code, first.headers["Cache-Control"]) == (200, "no-cache")
    again = api.get(path, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert api.get(path, headers={"If-None-Match": '"older"'}).content == first.content


@pytest.mark.parametrize(
    "name", ["%00", "icon.svg/more", "a" * 5000, "css", "%2e%2e/cli.py"], ids=lambda n: n[:20]
)
def test_a_name_that_is_no_file_of_the_client_is_not_found(api, name):
    refused(api.get(f"/static/{name}"), 404, "not_found")
