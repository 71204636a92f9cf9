"""Serves `/go/<page>`, which has a page's preview in its tags, and the pictures that those tags name."""

import asyncio
import re
from functools import partial
from html import escape
from textwrap import shorten
from urllib.parse import urlsplit

from litestar import HttpMethod, Response, route
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from poker_squares.core.ids import digest
from poker_squares.core.request_queue import request_queues
from poker_squares.http.call import Call
from poker_squares.http.forwarding import client_link, forwarding_page
from poker_squares.http.problems import as_refusal
from poker_squares.previews.operations import find_preview
from poker_squares.previews.pictures import pictures_of
from poker_squares.previews.preview import GENERAL, HEIGHT, WIDTH, Page, Preview
from poker_squares.settings import DEFAULT_COLOR

_READ = [HttpMethod.GET, HttpMethod.HEAD]
# In seconds. A browser waits for the preview too, although it has no use for it.
_LONGEST_READ = 1.0
_LONGEST_DESCRIPTION = 300
_PICTURE_HEADERS = {"Cache-Control": "max-age=60", "X-Content-Type-Options": "nosniff"}
# No page or id has any other character. So the first such character starts the punctuation or the text that
# a chat took for part of the link.
_ROUTE = re.compile(r"[A-Za-z0-9_:/-]*")


@route(["/go", "/go/{typed:path}"], http_method=_READ)
async def preview_page(request: Call, typed: FromPath[str] = "") -> Response[str]:
    page, settings = _page_in(typed), request.node.settings
    try:
        async with asyncio.timeout(_LONGEST_READ):
            preview = await _read(request, page)
    except TimeoutError:
        preview = GENERAL
    except Exception as error:
        # Whatever went wrong, a browser must get through to the web client, which says so if it has to.
        as_refusal(error)  # This logs the error if it is a fault of ours.
        preview = GENERAL
    title = f"{preview.title} · {settings.site_name}" if preview.title else settings.site_name
    description = shorten(preview.description, _LONGEST_DESCRIPTION, placeholder="…")
    # The link has no scheme or host, so that it is right even behind a proxy that hides the real ones.
    root = urlsplit(settings.public_url or "").path.removesuffix(settings.root_path) + settings.root_path
    tags = _tags(request, page, preview, title, description)
    return forwarding_page(client_link(root, *page), title, description, tags=tags)


@route("/go/pictures/{name:path}", http_method=_READ)
async def preview_picture(request: Call, name: FromPath[str]) -> Response[bytes]:
    if not name.endswith(".png"):
        raise NotFoundException
    preview = await _read(request, _page_in(name))
    png = await pictures_of(request.node).png_of(preview.picture, request.address)
    return Response(png, media_type="image/png", headers=_PICTURE_HEADERS)


def _page_in(typed: str) -> Page:
    """Returns the page that a link's path names, without any punctuation after it.

    A sign-in link is a 404. Its code must stay after a `#`, where no server, log or chat's crawler sees it.
    """
    found = _ROUTE.match(typed)
    page = tuple(part for part in (found[0] if found else "").rstrip(":/").split("/") if part)
    if page[:1] == ("sign-in",):
        raise NotFoundException
    return page


async def _read(request: Call, page: Page) -> Preview:
    if page in ((), GENERAL.page):
        return GENERAL
    await request.node.timekeeper.require_ready()
    return await request_queues(request.node).run(request.address, partial(find_preview, request.node, page))


def _tags(request: Call, page: Page, preview: Preview, title: str, description: str) -> str:
    settings = request.node.settings
    color = settings.site_color or DEFAULT_COLOR
    # Chats keep a picture by its URL for days, so the URL changes with the picture. We ignore the query.
    version = digest(repr((preview.picture, settings.site_name, color)))[:12]
    picture = f"{request.site}/go/pictures/{'/'.join(preview.page)}.png?v={version}"
    open_graph = {
        "type": "website",
        "site_name": settings.site_name,
        "url": f"{request.site}/go/{'/'.join(page)}",
        "title": title,
        "description": description,
        "image": picture,
        "image:type": "image/png",
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": title,
    }
    named = {
        "description": description,
        "theme-color": color,
        # An invitation is for those who were sent it, and a search engine would keep an erased player's name.
        "robots": "noindex",
        "twitter:card": "summary_large_image",
        "twitter:title": title,
        "twitter:description": description,
        "twitter:image": picture,
        "twitter:image:alt": title,
    }
    tags = [f'<meta property="og:{name}" content="{escape(text)}">' for name, text in open_graph.items()]
    tags += [f'<meta name="{name}" content="{escape(text)}">' for name, text in named.items()]
    return "\n".join(tags)
