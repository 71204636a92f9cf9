"""Reads a link as a chat does: the tags of its page, with no script, and then the picture that they name."""

from html.parser import HTMLParser
from io import BytesIO

from PIL import Image


class Crawled(HTMLParser):
    def __init__(self, api, path):
        super().__init__()
        self.api, self.answer = api, api.get(path)
        assert self.answer.status_code == 200, self.answer.text
        self.tags, self.elements, self.links = {}, [], []
        self.feed(self.answer.text)
        self.title, self.description = self.tags["og:title"], self.tags["og:description"]
        self.text = f"{self.title} {self.description}"
        [self.forwards_to] = self.links

    def handle_starttag(self, element, attributes):
        attributes = dict(attributes)
        self.elements.append((element, *attributes))
        if element == "meta" and "content" in attributes:
            self.tags[attributes.get("property") or attributes["name"]] = attributes["content"]
        if element == "a":
            self.links.append(attributes["href"])

    def fetch_picture(self):
        assert self.tags["og:image"].startswith(self.api.url)
        return self.api.get(self.tags["og:image"].removeprefix(self.api.url))

    def png(self):
        """The picture as it is now, at the URL that the page gave."""
        answer = self.fetch_picture()
        assert (answer.status_code, answer.headers["content-type"]) == (200, "image/png"), answer.text
        image = Image.open(BytesIO(answer.content))
        assert (image.format, image.size) == ("PNG", (1200, 630))
        return answer.content

    def is_general(self):
        general = Crawled(self.api, "/go")
        return (self.text, self.tags["og:image"]) == (general.text, general.tags["og:image"])


def crawl(api, page):
    return Crawled(api, f"/go/{page}")
