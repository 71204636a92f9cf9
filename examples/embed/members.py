"""A site with members of its own, who play the daily as themselves.

    POKER_SQUARES_ADMIN_TOKEN=... python3 examples/embed/members.py [SERVER [PORT]]

Its login asks only for a name, so that you can try it. Put your site's real login in its place: the part to
copy is `sign_in_code`, and the script that gives the code to the game.
"""

import json
import os
import secrets
import sys
from html import escape
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs
from urllib.request import Request, urlopen

SERVER = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000").rstrip("/")
PORT = int(sys.argv[2]) if len(sys.argv) > 2 else 8080
TOKEN = os.environ.get("POKER_SQUARES_ADMIN_TOKEN") or sys.exit("Set POKER_SQUARES_ADMIN_TOKEN first.")

member_by_session: dict[str, str] = {}


def sign_in_code(member_id: str, name: str) -> str:
    """Returns a code that signs this member in, once. The operator's token must never reach a browser."""
    body = json.dumps({"external_id": f"site:{member_id}", "name": name}).encode()
    request = Request(f"{SERVER}/v1/admin/sign-in-links", body, {"Authorization": f"Bearer {TOKEN}"})
    with urlopen(request, timeout=10) as answer:
        code: str = json.load(answer)["code"]
    return code


def page(member: str | None) -> str:
    form = '<label>Name <input name="name" required></label> <button>Log in</button>'
    script = ""
    if member:
        form = f"Logged in as {escape(member)}. <button>Log out</button>"
        code = json.dumps(sign_in_code(member.casefold(), member))
        script = f'<script>document.querySelector("poker-squares-game").signInCode = {code};</script>'
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>The club</title>
<form method="post"><p>{form}</p></form>
<script type="module" src="{SERVER}/embed.js"></script>
<poker-squares-game challenge="daily-american-today"></poker-squares-game>
<poker-squares-board board="challenge:daily-american-today"></poker-squares-board>
{script}
</html>"""


class Site(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path != "/":
            self.send_error(404)
            return
        try:
            html = page(member_by_session.get(self.session))
        except OSError as error:
            self.send_error(502, explain=f"{SERVER} gave no sign-in code: {error}")
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        # The page has one member's code in it, so no cache may give it to another.
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(html.encode())

    def do_POST(self) -> None:
        """Logs in with the name that was sent, or logs out if there is none."""
        form = parse_qs(self.rfile.read(int(self.headers["Content-Length"] or 0)).decode())
        member_by_session.pop(self.session, None)
        session = secrets.token_urlsafe()
        member_by_session[session] = form.get("name", [""])[0].strip()
        self.send_response(303)
        self.send_header("Set-Cookie", f"club={session}; HttpOnly; SameSite=Lax")
        self.send_header("Location", "/")
        self.end_headers()

    @property
    def session(self) -> str:
        cookie = SimpleCookie(self.headers["Cookie"] or "").get("club")
        return cookie.value if cookie else ""


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", PORT), Site) as site:
        print(f"Open http://127.0.0.1:{PORT}", flush=True)
        site.serve_forever()
