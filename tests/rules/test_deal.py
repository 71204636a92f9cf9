import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker_squares.rules.deal import deal, own_seed
from tests.support import model

FLAG_OF_WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    ("seed", "commitment", "cards"),
    [
        (
            "42",
            "73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049",
            "3S 8C 6S JC JD 6H KC 4C 5S 2D 3C AC QH JS TS 7H 2C 8S 6C 4H 4D 7C 9C TC QS",
        ),
        (
            "hello world",
            "b94d27b9934d3e08a52e52d7da7dabfac484efe37a5380ee9088f7ace2efcde9",
            "KD 3C 4D TS 9C AC KH 6S 5D 8H QS KS AD 7H QC 9D 5H JH 3D 3H 8S KC 2S JD JC",
        ),
        (
            "café ♠",
            "7e3f299cf9b51f092592479fbb0ecaa4f79d7bb9a0221264bf186007e249d40c",
            "AD AH 9C 8H KS 9S 2S 4C 8S JC 2H QC 3S 2C 7C 4S 5C 4H 3D TD JS 9D 7H AS 3C",
        ),
        (
            "00112233445566778899aabbccddeeff",
            "5947d7c33d783f94b3b4c1a96ebc8991ed28f1b069b71e03376cba8caa98a720",
            "3D 9C 4C 4H KC 7D 3C 2D 7C 7H 5D AC KH 3H 5C KD 5H QC 6C TS QH 2H 8D 2S 2C",
        ),
    ],
)
def test_a_known_seed_gives_its_known_cards_and_commitment(seed, commitment, cards):
    assert deal(seed).cards == tuple(cards.split())
    assert deal(seed).commitment == commitment


@given(st.text(min_size=1))
def test_any_seed_deals_the_deck_in_order_of_digest(seed):
    assert list(deal(seed).cards) == model.cards_of(seed)


def test_printing_a_deal_shows_neither_seed_nor_cards():
    secret = deal("hello world")
    assert "hello" not in repr(secret)
    assert "'KD'" not in repr(secret)


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("  42\n", "42"),
        ("\u00a0Hello World\u3000", "Hello World"),
        ("cafe\u0301 ♠", "café ♠"),
        ("e\u0301" * 128, "é" * 128),
        ("demo\u200b", "demo"),
        ("\ufeff \u200e\u2060demo\u200d \u200f\n", "demo"),
        ("\u202ademo\u202c", "demo"),
        ("de\u200bmo", "de\u200bmo"),
        ("\u2764\ufe0f\u200b", "\u2764\ufe0f"),
        ("👩\u200d👧\u200b", "👩\u200d👧"),
        (FLAG_OF_WALES + "\u200b", FLAG_OF_WALES),
        ("\u0d05\u0d35\u0d28\u0d4d\u200d\u200b ", "\u0d05\u0d35\u0d28\u0d4d\u200d"),
    ],
)
def test_an_own_seed_is_trimmed_and_composed_and_keeps_its_case(typed, seed):
    assert own_seed(typed) == seed


def test_a_stored_seed_is_dealt_as_it_stands():
    assert list(deal("demo\u200b").cards) == model.cards_of("demo\u200b") != model.cards_of("demo")


@pytest.mark.parametrize("typed", ["", " \t", "\u200b", "x" * 129])
def test_an_own_seed_is_1_to_128_characters(typed):
    with pytest.raises(ValueError, match="1 to 128"):
        own_seed(typed)
