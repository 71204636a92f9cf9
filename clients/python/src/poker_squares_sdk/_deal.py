"""Checking that the cards shown are the ones that the server committed to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from poker_squares_sdk.schemas import Game, Placement

_DECK = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]


@dataclass
class Seen:
    """What a client saw of a deal while it was played."""

    # As first seen: one sent along with the seed would prove nothing.
    commitment: str
    # How many cards were down by then, or None if the game was over.
    since: int | None
    # Each card shown as the next, as `<turn>:<card>`.
    cards: list[str] = field(default_factory=list)

    @classmethod
    def first(cls, game: Game) -> "Seen":
        return cls(game["deal"]["commitment"], game["turn"] if game["status"] == "active" else None)

    def note(self, game: Game) -> None:
        self.cards += [card for card in _next_card(game) if card not in self.cards]


@dataclass(frozen=True)
class DealCheck:
    # `verified`: the cards were fixed by turn `since`.
    # `consistent`: they fit the seed, but no commitment was seen during play.
    status: Literal["verified", "consistent", "sealed", "failed", "unknown_algorithm"]
    commitment: str
    since: int | None
    fault: Literal["commitment", "seed", "cards"] | None = None
    cards: tuple[str, ...] = ()


def check_deal(game: Game, placements: Iterable[Placement] = (), seen: Seen | None = None) -> DealCheck:
    deal, grid = game["deal"], game["grid"]
    seen = seen or Seen(deal["commitment"], None)
    against = seen.commitment, seen.since
    if seen.commitment != deal["commitment"]:
        return DealCheck("failed", *against, "commitment")
    if deal["seed"] is None:
        return DealCheck("sealed", *against)
    if deal["algorithm"] != "sha256-sort-v1":
        return DealCheck("unknown_algorithm", *against)
    if _digest(deal["seed"]) != seen.commitment:
        return DealCheck("failed", *against, "seed")

    cards = tuple(sorted(_DECK, key=lambda card: _digest(f"{deal['seed']}:{card}"))[:25])
    dealt = {f"{turn}:{card}" for turn, card in enumerate(cards)}
    on_grid = {(row, col): card for row, line in enumerate(grid) for col, card in enumerate(line) if card}
    fits = (
        sorted(on_grid.values()) == sorted(cards[: game["turn"]])
        and dealt.issuperset([*seen.cards, *_next_card(game)])
        and all(
            f"{each['turn']}:{each['card']}" in dealt
            and on_grid.get((each["row"], each["col"])) == each["card"]
            for each in placements
        )
    )
    if not fits:
        return DealCheck("failed", *against, "cards", cards)
    return DealCheck("consistent" if seen.since is None else "verified", *against, None, cards)


def _next_card(game: Game) -> list[str]:
    return [f"{game['turn']}:{game['next_card']}"] if game["next_card"] else []


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
