"""The flow against a provider that misbehaves on request. tests/browser has it against a real one."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from joserfc import jwt
from joserfc.jwk import ECKey

from tests.support.client import ok

KEY, OTHER_KEY = (ECKey.generate_key("P-256", {"kid": "1"}) for _ in range(2))
SECRET = "client-secret-of-the-tests"


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.claims, self.key, self.refuses, self.gate = {}, KEY, False, threading.Event()
        self.gate.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, path):
        self.gate.wait()
        if path == "/keys":
            return 200, {"keys": [KEY.as_dict(private=False)]}
        if path != "/token":
            paths = {"authorization_endpoint": "/authorize", "token_endpoint": "/token", "jwks_uri": "/keys"}
            about = {name: self.url + path for name, path in paths.items()}
            return 200, about | {"issuer": self.url, "id_token_signing_alg_values_supported": ["ES256"]}
        if self.refuses:
            return 400, {"error": "invalid_grant", "error_description": "the-providers-code"}
        claims = {
            "iss": self.url,
            "aud": "poker",
            "sub": "42",
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
        }
        token = jwt.encode({"alg": "ES256", "kid": "1"}, claims | self.claims, self.key)
        return 200, {"access_token": "the-access-token", "token_type": "Bearer", "id_token": token}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, body = self.server.answer(self.path)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Provider() as server:
        yield server
        server.gate.set()
        server.shutdown()


@pytest.fixture
def node(start_node, provider):
    client = {"oidc_client_id": "poker", "oidc_client_secret": SECRET}
    return start_node(oidc_issuer=provider.url, cors_origins=("*", "https://front.example"), **client)


@pytest.fixture
def browser(node):
    with httpx.Client(base_url=node.url, trust_env=False) as client:
        yield client


def begin(browser, provider, **params):
    asked = {
        name: value
        for name, [value] in parse_qs(
            urlsplit(browser.get("/sign-in", params=params).headers["location"]).query
        ).items()
    }
    assert asked["code_challenge_method"] == "S256"
    provider.claims.setdefault("nonce", asked["nonce"])
    return {"state": asked["state"], "code": "the-providers-code"}


def end(browser, answer):
    return browser.get("/sign-in/callback", params=answer)


def test_it_ends_in_a_link_for_the_subject_and_the_page(node, browser, provider):
    provider.claims["name"] = "Ada"
    answer = begin(browser, provider, next="#/daily")
    begin(browser, provider)  # Another tab.
    site, code, page = (
        end(browser, answer)
        .headers["location"]
        .replace("/#/sign-in/", " ")
        .replace("/daily", " daily")
        .split()
    )
    assert (site, page) == (node.url, "daily")
    player = ok(node.api.post("/v1/sign-ins", {"code": code}))["player"]
    assert (player["name"], ok(node.api.operator.get(f"/v1/players/{player['id']}"))["external_id"]) == (
        "Ada",
        "oidc:42",
    )
    assert end(browser, answer).status_code == 400


@pytest.mark.parametrize(
    ("name", "kept"), [("A" * 50, "A" * 32), ("Bo\u202e\n", "Bo"), ("\u200b", "Player "), (7, "Player ")]
)
def test_a_name_never_blocks_a_sign_in_and_another_front_end_can_get_the_code(
    node, browser, provider, name, kept
):
    provider.claims["name"] = name
    location = end(browser, begin(browser, provider, return_to="https://front.example/play?a=1")).headers[
        "location"
    ]
    there, code = location.split("#code=")
    assert there == "https://front.example/play?a=1"
    assert ok(node.api.post("/v1/sign-ins", {"code": code}))["player"]["name"].rstrip("0123456789") == kept


@pytest.mark.parametrize("fault", ["iss", "aud", "nonce", "exp", "signature", "state", "browser"])
def test_a_wrong_answer_signs_nobody_in(browser, provider, redis_server, fault):
    answer = begin(browser, provider)
    provider.claims |= {fault: 1 if fault == "exp" else "https://wrong.example"}
    provider.key = OTHER_KEY if fault == "signature" else KEY
    answer["state"] += "x" * (fault == "state")
    if fault == "browser":
        browser.cookies.clear()
    page = end(browser, answer)
    assert page.status_code == 400 and "Sign in again" in page.text
    assert redis_server.client.keys("*:links") == []


@pytest.mark.parametrize(
    "params",
    [
        {"next": "https://evil.example"},
        *(
            {"return_to": url}
            for url in ("https://evil.example", "https://front.example.evil.example", "*", "//front.example")
        ),
        *({"return_to": f"https://front.example{trick}evil.example"} for trick in ("@", "\\@", ":@", "#")),
    ],
)
def test_a_destination_elsewhere_is_refused(browser, params):
    page = browser.get("/sign-in", params=params)
    assert page.status_code == 400 and "leads elsewhere" in page.text and "evil" not in page.text


def test_a_provider_that_refuses_or_is_slow_or_down_gives_a_page_that_says_which(
    node, browser, provider, monkeypatch, caplog
):
    answer, pages = begin(browser, provider, next="daily"), []
    pages.append(end(browser, {"state": answer["state"], "error": "access_denied"}))
    provider.refuses = True
    pages.append(end(browser, answer))
    monkeypatch.setattr("poker_squares.api.provider.PATIENCE_SECONDS", 0.2)
    provider.gate.clear()
    pages.append(end(browser, answer))
    monkeypatch.undo()
    provider.shutdown(), provider.socket.close()
    pages.append(end(browser, answer))

    for page, status, word in zip(
        pages, (403, 403, 504, 502), ("refused", "refused", "is slow", "is down"), strict=True
    ):
        assert page.status_code == status and word in page.text and "/sign-in?next=daily" in page.text
    assert node.api.guest().play()["counted"]
    logged = repr([vars(record) for record in caplog.records if record.levelname == "WARNING"])
    assert "invalid_grant" in logged and not any(
        secret in logged for secret in (SECRET, "the-providers-code")
    )
