"""A small page that a browser passes through on its way to a page of the web client.

The web client's own pages are after the `#` of its address, so the server cannot give them a status, a title
or a preview. This page has those, for programs that run no script.
"""

from base64 import b64encode
from hashlib import sha256
from html import escape
from urllib.parse import quote

from litestar import Response

from poker_squares.http.page_headers import CONTENT_SECURITY_POLICY, PAGE_HEADERS

# Some crawlers follow a `<meta>` refresh, and would then read the tags of the wrong page.
_SCRIPT = "location.replace(document.links[0].href)"
_SCRIPT_HASH = b64encode(sha256(_SCRIPT.encode()).digest()).decode()
_HEADERS = PAGE_HEADERS | {
    "Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; script-src 'sha256-{_SCRIPT_HASH}'",
    "Cache-Control": "no-store",
}


def client_link(site: str, *parts: str) -> str:
    """Returns the address of the web client's page whose route has these `parts`."""
    return f"{site}/#/" + "/".join(quote(part, safe=":") for part in parts)


def forwarding_page(
    url: str, title: str, text: str, *, tags: str = "", link: tuple[str, str] | None = None, status: int = 200
) -> Response[str]:
    """Returns a page that shows `title` and `text`, and sends a browser on to `url`.

    `tags` is HTML for the page's head, which the caller must have escaped. `link` is the label and address of
    a way on for a browser that runs no script.
    """
    way_on = f'<a href="{escape(link[1])}">{escape(link[0])}</a>' if link else "The game needs JavaScript."
    html = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{escape(title)}</title>
{tags}
</head>
<body>
<p hidden><a href="{escape(url)}"></a></p>
<script>{_SCRIPT}</script>
<noscript><h1>{escape(title)}</h1><p>{escape(text)}</p><p>{way_on}</p></noscript>
</body>
</html>
"""
    return Response(html, status_code=status, media_type="text/html", headers=_HEADERS)
