"""Names and colours in a picture."""

from io import BytesIO
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from poker_squares.previews.drawing.colors import PAGE, PAPER, palette_of
from poker_squares.previews.drawing.layout import draw
from poker_squares.previews.drawing.text import drawable
from poker_squares.previews.preview import Phrase, Picture, Row, Rows
from tests.previews.crawler import crawl


def picture_with(name, score=None):
    details = (Phrase(name), Phrase(name, "{} scoring"), Phrase("Final results"))
    heading = Phrase(name, "{} challenges you", "You are invited")
    return Picture("Challenge", heading, details, Rows((Row(name, 1, 2047), Row(name))), score)


def png_with(name, score=None):
    return draw(picture_with(name, score), name, "#1b664f")


@pytest.mark.parametrize("name", ["Zoë Łukasiewicz", "İpek Çağ", "Nguyễn", "Ζωή", "Юлия Їжак", "<b>&{0}"])
def test_latin_greek_and_cyrillic_names_are_drawn_whole(name):
    assert drawable(name) == name


def test_a_name_that_the_font_lacks_is_left_out_and_never_drawn_as_boxes():
    # Boxes would differ in number.
    nameless = {png_with(name) for name in ("山田", "محمد علي", "नमस्ते", "Ada 山", "🎉", "")}
    assert len(nameless) == 1
    assert png_with("Ada") not in nameless


def test_an_emoji_or_an_invisible_character_leaves_the_rest_of_a_name():
    assert drawable("🎉 Zoe\u0308\u00ad ❤\ufe0f\u3000L\u200b") == "Zoë L"


def test_the_title_keeps_a_name_that_the_picture_leaves_out(api):
    found = crawl(api, f"replay/{api.guest('山田').play()['id']}")
    assert found.title.startswith("山田 scored") and found.png()


@settings(max_examples=30)
@given(
    st.one_of(
        st.text(max_size=100),
        st.text("Wij \u0301{}", min_size=30, max_size=100),
        st.sampled_from(["W" * 100, "Wide " * 20, "W" * 12 + " " + "W" * 12]),
    ),
    st.sampled_from([None, 0, 2047]),
)
def test_no_name_runs_into_the_felt_or_the_suits(name, score):
    image = Image.open(BytesIO(png_with(name, score)))
    for gap in ((572, 0, 592, 630), (0, 548, 590, 556), (0, 112, 590, 118)):
        assert [color for _, color in image.crop(gap).getcolors()] == [PAGE]


def contrast(first, second):
    """WCAG 2's ratio."""

    def luminance(color):
        linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]
        return sum(share * part for share, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05)
    return max(ratio, 1 / ratio)


def test_text_can_be_read_with_any_colour():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    for felt in product(range(0, 256, 17), repeat=3):
        palette = palette_of(felt)
        pairs = [
            (palette.on_felt, felt),
            (palette.points, felt),
            (palette.accent, PAGE),
            (palette.accent, PAPER),
        ]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, felt


def test_a_picture_has_the_operators_colour_and_name(start_node):
    first, second = (crawl(start_node(site_color="#ffe600", site_name=name).api, "daily") for name in "AB")
    _, commonest_on_felt = max(Image.open(BytesIO(first.png())).crop((600, 0, 1200, 630)).getcolors(2**20))
    assert (commonest_on_felt, first.tags["theme-color"]) == ((255, 230, 0), "#ffe600")
    assert first.png() != second.png()
