# Generated from the OpenAPI document by `make clients`. Do not edit.

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Abandonment(TypedDict):
    turn: NotRequired[int | None]
    """
    The game's `turn` as you last saw it. At any other, nothing changes.
    """


class AttemptChanges(TypedDict):
    void: bool
    """
    A void attempt leaves its board, its series, the streak and skill, and stays spent.
    """


class Bucket(TypedDict):
    """
    How many entries have a score from `min` to `max`, both included.
    """

    min: int
    max: int
    count: int


class CostlyPlacement(TypedDict):
    game_id: str
    turn: int
    """
    How many cards were down before this one.
    """
    loss: float
    """
    The expected points that it gave up.
    """


class Deal(TypedDict):
    """
    What lets anyone check that the cards were fixed before the first was placed.
    """

    algorithm: str
    """
    One of `sha256-sort-v1`, or a value added later.
    """
    commitment: str
    """
    The SHA-256 of the seed, in lower-case hex.
    """
    seed: str | None
    """
    Null until it can no longer help anyone to a counted score.
    """


class Distribution(TypedDict):
    total: int
    buckets: list[Bucket]
    """
    10 points wide, from 0 to the top score, empty ones too. On a series, on skill or on one of the operator's tables, up to 50 of one round width, from the lowest score.
    """


class Entrant(TypedDict):
    id: str
    name: str
    """
    Chosen by the player: show it as text, never as HTML.
    """
    verified: bool
    """
    Signed in by the operator, and so not a guest.
    """
    external_id: NotRequired[str | None]
    """
    Sent only to the operator, and to the bot for its accounts. Null for a guest.
    """
    banned: NotRequired[bool]
    """
    Sent only to the operator.
    """


class Entry(TypedDict):
    """
    A player's best score, total or skill. Equal scores share a rank, and are listed earliest first.
    """

    rank: int
    """
    On the whole board: 1, 2, 2, 4.
    """
    player: Entrant
    score: int
    game_id: str
    achieved_at: str
    played: NotRequired[int]
    """
    Only in a series, where `score` is a total: how many challenges counted.
    """


class ErrorMessage(TypedDict):
    """
    A refusal, with the `code` that HTTP would give.
    """

    type: Literal["error"]
    code: str
    detail: str


class ExportedAttempt(TypedDict):
    """
    Only the operator's download has the last three fields, which are those of an `Attempt`.
    """

    challenge_id: str
    game_id: str
    void: bool
    network: NotRequired[str | None]
    mistakes: NotRequired[float | None]
    foresight: NotRequired[float | None]


class ExportedEntry(TypedDict):
    """
    A result on a board, or one that has left its board and still counts in a series.
    """

    board: str
    score: int
    game_id: str
    achieved_at: str


class ExportedFigures(TypedDict):
    """
    What is kept for skill from the analysis of one game.
    """

    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    game_id: str | None
    """
    Null if retention has deleted the game.
    """
    score: int
    losses: list[float]
    """
    Of each placement that counts, as in a review.
    """


GridItemItem: TypeAlias = str | None
"""
Rank, then suit: `TD`, `AS`.
"""


GridItem: TypeAlias = list[GridItemItem]
"""
Null is an empty square.
"""


class ForesightEvent(TypedDict):
    """
    A player's `foresight` has passed 1,000,000. The bot's token is not shown this.
    """

    type: Literal["foresight"]
    id: str
    at: str
    player: Entrant
    foresight: float


GridItem1Item: TypeAlias = str | None
"""
Rank, then suit: `TD`, `AS`.
"""


GridItem1: TypeAlias = list[GridItem1Item]
"""
Null is an empty square.
"""


class Grade(TypedDict):
    """
    A step on the way to a win.
    """

    name: str
    at: int
    """
    The lowest score that earns it.
    """


class Health(TypedDict):
    status: str


class HeartbeatMessage(TypedDict):
    """
    Sent after 20 seconds of silence, since browsers cannot see pings.
    """

    type: Literal["heartbeat"]


class HelloMessage(TypedDict):
    """
    The first message on a game socket. Without a token, the socket only watches.
    """

    type: Literal["hello"]
    token: NotRequired[str | None]


class HintedSquare(TypedDict):
    row: int
    """
    Counted from 0.
    """
    col: int
    """
    Counted from 0.
    """
    expected_score: float
    """
    The forecast of the final score with the card here.
    """


class Leaderboard(TypedDict):
    """
    A page of a board. An all-time board has null for its three times.
    """

    id: str
    """
    The dated id, even when an alias was asked for.
    """
    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    starts_at: str | None
    ends_at: str | None
    """
    Games started before this count.
    """
    final_at: str | None
    """
    They must be finished before this.
    """
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """
    entries: list[Entry]


class LeaderboardMessage(TypedDict):
    """
    The top of the board: at once, then on change, at most once a second.
    """

    type: Literal["leaderboard"]
    leaderboard: Leaderboard


class Line(TypedDict):
    """
    A full row or column.
    """

    kind: Literal["column", "row"]
    index: int
    """
    Counted from 0.
    """
    hand: str
    """
    One of `royal_flush`, `straight_flush`, `four_of_a_kind`, `full_house`, `flush`, `straight`, `three_of_a_kind`, `two_pair`, `pair`, `high_card`, or a value added later.
    """
    points: int


class Live(TypedDict):
    seconds_per_card: int


class Moderation(TypedDict):
    """
    A field that is null or left out stays as it is.
    """

    name: NotRequired[str | None]
    """
    In any script, without control characters. It is trimmed, and need not be unique.
    """
    banned: NotRequired[bool | None]
    name_locked: NotRequired[bool | None]
    """
    While it is set, they cannot rename themselves.
    """


class NewAccountLink(TypedDict):
    """
    `name` is used only the first time that the account signs in.
    """

    external_id: str
    """
    An account's id in the operator's system.
    """
    name: NotRequired[str | None]
    """
    Any text: it is cut to 32 characters, and loses its control characters. An e-mail address, a phone number or a name with nothing to show is replaced by one like `Player 4821`.
    """
    next: NotRequired[str | None]
    """
    The page of the web client to open afterwards, such as `#/daily`.
    """


class NewDeviceLink(TypedDict):
    next: NotRequired[str | None]
    """
    The page of the web client to open afterwards, such as `#/daily`.
    """


class NewGame(TypedDict):
    """
    By default, a ranked game on the player's own `table`.
    """

    table: NotRequired[str | None]
    """
    A table's id, in any letter case. One of `american`, `english`, or a value added later.
    """
    seed: NotRequired[str | int | None]
    """
    Your own deal, for practice. `42` is the same as its text.
    """
    practice: NotRequired[bool | None]
    """
    Allow hints, show the seed and count on no board.
    """


class NewGrade(TypedDict):
    name: str
    """
    For players to read.
    """
    at: int
    """
    A score.
    """


class NewGuest(TypedDict):
    """
    Without a name, the guest gets one like `Guest 4821`.
    """

    name: NotRequired[str | None]
    """
    In any script, without control characters. It is trimmed, and need not be unique.
    """


class NewLive(TypedDict):
    """
    Each card is called to everyone at once, from `closes_at`. The last card sets the two later times.
    """

    seconds_per_card: int


class NewOwnChallenge(TypedDict):
    """
    By default it is on your own `table`.
    """

    table: NotRequired[str | None]
    """
    A table's id, in any letter case. One of `american`, `english`, or a value added later.
    """
    name: NotRequired[str | None]
    """
    For players to read.
    """
    closes_at: NotRequired[str | None]
    """
    By default in a day, and at most in 30.
    """
    live: NotRequired[NewLive | None]


class NewPlacement(TypedDict):
    """
    Where the next card goes. `turn` is the game's `turn` as you last saw it.
    """

    turn: int
    """
    How many cards were down before this one.
    """
    row: int
    """
    Counted from 0.
    """
    col: int
    """
    Counted from 0.
    """


class NewSeries(TypedDict):
    id: str
    """
    Letters, digits, `-` and `_`, not starting with `daily-`.
    """
    name: str
    """
    For players to read.
    """
    challenges: list[str]
    """
    Ids on one table. Dailies may be yet to come.
    """
    best_of: NotRequired[int | None]
    """
    Only each player's best so many results count.
    """


class NewSignIn(TypedDict):
    code: str


class NewTable(TypedDict):
    """
    `id` cannot be `challenge` or `series`.
    """

    id: str
    """
    Letters, digits, `-` and `_`, not starting with `daily-`.
    """
    name: str
    """
    For players to read.
    """
    points: dict[str, int]
    """
    Not all equal. A hand left out scores 0: royal_flush, straight_flush, four_of_a_kind, full_house, flush, straight, three_of_a_kind, two_pair, pair, high_card.
    """
    win_at: int
    """
    A score.
    """
    grades: NotRequired[list[NewGrade] | None]


class NewVerifiedPlayer(TypedDict):
    """
    `name` is used only the first time that the account signs in.
    """

    external_id: str
    """
    An account's id in the operator's system.
    """
    name: NotRequired[str | None]
    """
    Any text: it is cut to 32 characters, and loses its control characters. An e-mail address, a phone number or a name with nothing to show is replaced by one like `Player 4821`.
    """
    expires_in: NotRequired[int | None]
    """
    For a bot: a token that ends by itself, and is not one of the 20.
    """


class PeriodActivity(TypedDict):
    """
    Play in one day, week or month, in any mode.
    """

    id: str
    """
    Like `2026-12-25`, `2026-W52` or `2026-12`.
    """
    players: int
    """
    How many placed a card.
    """
    new_players: int
    """
    How many of those never had before.
    """
    returning_players: int
    """
    How many of those also did in the period before.
    """
    games: int
    """
    How many were started.
    """
    finished: int
    """
    How many games were finished.
    """


class PlaceMessage(TypedDict):
    """
    Put the next card on a square.
    """

    type: Literal["place"]
    turn: int
    """
    How many cards were down before this one.
    """
    row: int
    """
    Counted from 0.
    """
    col: int
    """
    Counted from 0.
    """


class Placement(TypedDict):
    turn: int
    """
    How many cards were down before this one.
    """
    card: str
    """
    Rank, then suit: `TD`, `AS`.
    """
    row: int
    """
    Counted from 0.
    """
    col: int
    """
    Counted from 0.
    """
    placed_at: str


class PlacementList(TypedDict):
    placements: list[Placement]
    """
    In order of turn.
    """
    missed: list[int]
    """
    In a live game, the turns whose cards were placed for the player.
    """


class PlayerChanges(TypedDict):
    """
    A field that is null or left out stays as it is.
    """

    name: NotRequired[str | None]
    """
    In any script, without control characters. It is trimmed, and need not be unique.
    """
    table: NotRequired[str | None]
    """
    A table's id, in any letter case. One of `american`, `english`, or a value added later.
    """


class Problem(TypedDict):
    """
    An error, as RFC 9457 describes.
    """

    status: int
    """
    The HTTP status.
    """
    title: str
    """
    The name of the HTTP status.
    """
    detail: str
    """
    The cause and the way out, for people. Its wording may change.
    """
    code: str
    """
    The cause, for programs. More codes will come.
    """


class ProgressGame(TypedDict):
    """
    A finished game, with the `mistakes` and `luck` of its review.
    """

    game_id: str
    at: str
    """
    When it was finished.
    """
    challenge_id: str | None
    """
    Null for a ranked game.
    """
    score: int
    mistakes: float
    luck: float


class Ranking(TypedDict):
    """
    A board, and the player's rank on it just after the game.
    """

    id: str
    rank: int


class Seat(TypedDict):
    player: Entrant
    score: int
    """
    The points of their full lines so far.
    """
    placed: bool
    """
    Whether they have placed the card that is being called.
    """
    missed: int
    """
    How many cards were placed for them. With all 25, they do not count.
    """


class Series(TypedDict):
    """
    Each player's counted scores in some challenges, added up.
    """

    id: str
    name: str
    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    challenges: list[str]
    """
    Unlisted ones count in the totals, but only the operator is sent their ids. Deleted ones are left out.
    """
    best_of: int | None
    """
    Only each player's best so many results count.
    """
    leaderboard: str
    """
    The id of its board.
    """
    status: str
    """
    It is open from its first challenge's opening to its last one's close. One of `upcoming`, `open`, `finishing`, `closed`, or a value added later.
    """


class SeriesChallenge(TypedDict):
    """
    One of a series' challenges.
    """

    id: str
    name: str
    status: str
    """
    One of `upcoming`, `open`, `finishing`, `closed`, or a value added later.
    """
    opens_at: str
    closes_at: str
    final_at: str


class SeriesChallengeList(TypedDict):
    challenges: list[SeriesChallenge]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class SeriesChanges(TypedDict):
    """
    A field that is null or left out stays as it is. `challenges` replaces the whole list.
    """

    name: NotRequired[str | None]
    """
    For players to read.
    """
    challenges: NotRequired[list[str] | None]
    """
    Ids on one table. Dailies may be yet to come.
    """
    best_of: NotRequired[int | None]
    """
    Only each player's best so many results count. With 0, all do.
    """


class SeriesList(TypedDict):
    series: list[Series]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class SeriesResult(TypedDict):
    """
    A player's result in one of a series' challenges. The first four fields are null if it is unlisted.
    """

    challenge_id: str | None
    name: str | None
    status: str | None
    """
    One of `upcoming`, `open`, `finishing`, `closed`, or a value added later.
    """
    opens_at: str | None
    score: int | None
    """
    Null unless they have a counted finish, and for a banned player.
    """
    counts: bool
    """
    Whether it is in their total. Of equal scores, the earlier counts.
    """
    game_id: str | None
    """
    Null with no `score`, or once retention has deleted the game.
    """


class SeriesResultList(TypedDict):
    results: list[SeriesResult]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class Service(TypedDict):
    version: str
    timezone: str
    """
    The IANA zone whose midnight turns dailies and dated boards.
    """
    guests: bool
    """
    Whether guests can be made.
    """
    sign_in_url: str | None
    """
    Where a player goes to sign in, if anywhere.
    """
    name: str
    """
    The site's name, chosen by the operator: show it as text, never as HTML.
    """
    color: str | None
    """
    The site's colour as `#rrggbb`, if the operator has chosen one.
    """
    about_url: str | None
    """
    The operator's own page about the site, if there is one.
    """


class SignInLink(TypedDict):
    """
    It works once, and for ten minutes.
    """

    code: str
    """
    For `sign_in`, from a front end of your own.
    """
    url: str
    """
    Opens the web client, with the code in its fragment.
    """
    expires_at: str


class SignInPreview(TypedDict):
    name: str | None
    """
    Show it as text, never as HTML. Null if the account has no player yet and the link no name.
    """


class Skill(TypedDict):
    """
    What a player would average on one table, judged from their placements with the luck taken out.
    """

    value: float
    error: float
    """
    The standard error of `value`.
    """
    games: int
    """
    How many it is taken over: their latest 20 ranked games and attempts.
    """
    change: float | None
    """
    `value` less that of the 20 games before, if those give one.
    """


class Square(TypedDict):
    row: int
    """
    Counted from 0.
    """
    col: int
    """
    Counted from 0.
    """


class Standing(TypedDict):
    """
    An entry, with the size of its board.
    """

    rank: int
    """
    On the whole board: 1, 2, 2, 4.
    """
    player: Entrant
    score: int
    game_id: str
    achieved_at: str
    played: NotRequired[int]
    """
    Only in a series, where `score` is a total: how many challenges counted.
    """
    total: int


class Stats(TypedDict):
    """
    A player's ranked games on one table.
    """

    started: int
    finished: int
    won: int
    best: int | None
    """
    Null before the first finish.
    """
    average: float | None
    """
    Of finished games. Null before the first.
    """


class StoreStatus(TypedDict):
    """
    Of all shards together. A field is null where Redis does not say.
    """

    used_bytes: int | None
    max_bytes: int | None
    writable: bool | None


class Streak(TypedDict):
    """
    Consecutive dailies counted, on any table.
    """

    current: int
    """
    It stands until a daily is missed.
    """
    longest: int


class Table(TypedDict):
    """
    The points for each hand, and the marks that a score is held against. Those never change.
    """

    id: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    name: str
    points: dict[str, int]
    """
    Points by hand. One of `royal_flush`, `straight_flush`, `four_of_a_kind`, `full_house`, `flush`, `straight`, `three_of_a_kind`, `two_pair`, `pair`, `high_card`, or a value added later.
    """
    win_at: int
    """
    The lowest score that wins.
    """
    grades: list[Grade]
    """
    Lowest first. A table may have none.
    """
    retired: bool
    """
    Whether it starts no new game or challenge.
    """
    computer: str
    """
    Hints and reviews wait for it. One of `training`, `ready`, or a value added later.
    """


class TableChanges(TypedDict):
    """
    A field that is null or left out stays as it is.
    """

    name: NotRequired[str | None]
    """
    For players to read.
    """
    retired: NotRequired[bool | None]


class TableChoice(TypedDict):
    table: str
    """
    A table's id, in any letter case. One of `american`, `english`, or a value added later.
    """


class TableList(TypedDict):
    tables: list[Table]


class Token(TypedDict):
    token: str
    """
    For `Authorization: Bearer`. It is shown only this once, so keep it.
    """


GameClientMessage: TypeAlias = HelloMessage | PlaceMessage
"""
A socket message. Skip one whose `type` you do not know: more will come.
"""


LeaderboardServerMessage: TypeAlias = LeaderboardMessage | ErrorMessage | HeartbeatMessage
"""
A socket message. Skip one whose `type` you do not know: more will come.
"""


class Activity(TypedDict):
    periods: list[PeriodActivity]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class Challenge(TypedDict):
    """
    One deal for everyone, and one attempt each.
    """

    id: str
    name: str
    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    status: str
    """
    One of `upcoming`, `open`, `finishing`, `closed`, or a value added later.
    """
    opens_at: str
    """
    From then it is `open`: attempts start.
    """
    closes_at: str
    """
    From then it is `finishing`: started attempts still count.
    """
    final_at: str
    """
    From then it is `closed`: the board is final.
    """
    reveals_at: str
    """
    From then the seed and the games are public.
    """
    verified_only: bool
    """
    Whether guests are kept out.
    """
    deal: Deal
    leaderboard: str
    """
    The id of its board.
    """
    game_id: str | None
    """
    The attempt of the player whose token was sent, if any.
    """
    description: str
    """
    Plain text, which may be empty.
    """
    listed: bool
    host_id: str | None
    """
    The player whose own it is, unless they are erased.
    """
    live: Live | None
    """
    While it is not closed, its last two times are estimates.
    """
    join_code: str | None
    """
    Six characters that find a live challenge while it is `open`.
    """
    rematch_id: str | None
    """
    The live challenge that was made to follow this one.
    """
    series: list[str]
    """
    The ids of the series in which it counts.
    """


class ChallengeChanges(TypedDict):
    """
    A field that is null or left out stays as it is. The times must stay in order.
    """

    name: NotRequired[str | None]
    """
    For players to read.
    """
    closes_at: NotRequired[str | None]
    final_at: NotRequired[str | None]
    reveals_at: NotRequired[str | None]
    opens_at: NotRequired[str | None]
    table: NotRequired[str | None]
    """
    A table's id, in any letter case. One of `american`, `english`, or a value added later.
    """
    verified_only: NotRequired[bool | None]
    description: NotRequired[str | None]
    """
    A space takes it away.
    """
    listed: NotRequired[bool | None]
    live: NotRequired[bool | NewLive | None]
    """
    `false` makes it an ordinary challenge.
    """


class ChallengeClosedEvent(TypedDict):
    """
    The board of a daily or a listed challenge is final.
    """

    type: Literal["challenge_closed"]
    id: str
    at: str
    challenge: Challenge
    entries: list[Entry]
    """
    The top ten, as they are when the event is read.
    """


class ChallengeList(TypedDict):
    challenges: list[Challenge]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class ChallengeOpenedEvent(TypedDict):
    """
    A daily or a listed challenge has opened.
    """

    type: Literal["challenge_opened"]
    id: str
    at: str
    challenge: Challenge


class EntryEvent(TypedDict):
    """
    A game made or raised entries.
    """

    type: Literal["entry"]
    id: str
    at: str
    player: Entrant
    game_id: str
    score: int
    boards: list[Ranking]
    """
    The bot's token is not shown those of unlisted challenges.
    """


Events: TypeAlias = EntryEvent | ChallengeOpenedEvent | ChallengeClosedEvent | ForesightEvent


class EventList(TypedDict):
    events: list[Events]
    """
    In the `order` asked for. Skip one whose `type` you do not know: more will come.
    """
    cursor: str
    """
    Send it as `after` to get the events that follow.
    """


class ExportedGame(TypedDict):
    id: str
    player_id: str
    mode: str
    """
    One of `ranked`, `practice`, `challenge`, `live`, or a value added later.
    """
    challenge_id: str | None
    """
    Null unless this is an attempt at a challenge. For an unlisted one it is also null, except to the operator, the host and the players who have entered.
    """
    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    status: str
    """
    One of `active`, `finished`, `abandoned`, or a value added later.
    """
    turn: int
    """
    How many cards are down.
    """
    next_card: str | None
    """
    The card to place. Null unless the game is active, and at a live game until it is called.
    """
    cards_left: int
    """
    Includes `next_card`.
    """
    grid: list[GridItem]
    """
    Read it as `grid[row][col]`.
    """
    lines: list[Line]
    """
    The full lines: rows, then columns.
    """
    score: int
    """
    The points of the full lines so far.
    """
    won: bool | None
    """
    Whether it reached the table's `win_at`. Null until finished.
    """
    grade: str | None
    """
    The name of the highest of the table's `grades` that it finished on.
    """
    counted: bool | None
    """
    Whether it went to a board. Null until finished.
    """
    deal: Deal
    created_at: str
    finished_at: str | None
    placements: list[Placement]
    """
    In order of turn.
    """
    missed: list[int]
    """
    In a live game, the turns whose cards were placed for the player.
    """


class Game(TypedDict):
    """
    All that is needed to draw a game.
    """

    id: str
    player_id: str
    mode: str
    """
    One of `ranked`, `practice`, `challenge`, `live`, or a value added later.
    """
    challenge_id: str | None
    """
    Null unless this is an attempt at a challenge. For an unlisted one it is also null, except to the operator, the host and the players who have entered.
    """
    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    status: str
    """
    One of `active`, `finished`, `abandoned`, or a value added later.
    """
    turn: int
    """
    How many cards are down.
    """
    next_card: str | None
    """
    The card to place. Null unless the game is active, and at a live game until it is called.
    """
    cards_left: int
    """
    Includes `next_card`.
    """
    grid: list[GridItem1]
    """
    Read it as `grid[row][col]`.
    """
    lines: list[Line]
    """
    The full lines: rows, then columns.
    """
    score: int
    """
    The points of the full lines so far.
    """
    won: bool | None
    """
    Whether it reached the table's `win_at`. Null until finished.
    """
    grade: str | None
    """
    The name of the highest of the table's `grades` that it finished on.
    """
    counted: bool | None
    """
    Whether it went to a board. Null until finished.
    """
    deal: Deal
    created_at: str
    finished_at: str | None


class GameList(TypedDict):
    games: list[Game]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class Hint(TypedDict):
    card: str
    """
    Rank, then suit: `TD`, `AS`.
    """
    squares: list[HintedSquare]
    """
    Every empty square, best first.
    """


class NewChallenge(TypedDict):
    """
    Times need a UTC offset, and run in the order `opens_at`, `closes_at`, `final_at`, `reveals_at`.
    """

    id: str
    """
    Letters, digits, `-` and `_`, not starting with `daily-`.
    """
    name: str
    """
    For players to read.
    """
    table: str
    """
    A table's id, in any letter case. One of `american`, `english`, or a value added later.
    """
    closes_at: str
    opens_at: NotRequired[str | None]
    """
    By default, now.
    """
    final_at: NotRequired[str | None]
    """
    By default, an hour after `closes_at`.
    """
    reveals_at: NotRequired[str | None]
    """
    By default, a minute after `final_at`.
    """
    verified_only: NotRequired[bool]
    """
    Keep guests out. By default, false.
    """
    description: NotRequired[str | None]
    """
    Plain text, for players to read.
    """
    listed: NotRequired[bool]
    """
    Whether anyone but you finds it in the list. By default, true.
    """
    live: NotRequired[NewLive | None]


class PlacedMessage(TypedDict):
    """
    A card was placed, through any socket, route or node.
    """

    type: Literal["placed"]
    placement: Placement
    scored: list[Line]
    """
    The lines that this card filled.
    """
    game: Game


class PlacementResult(TypedDict):
    placement: Placement
    scored: list[Line]
    """
    The lines that this card filled.
    """
    game: Game


class Player(TypedDict):
    """
    A guest or a verified player, with their record.
    """

    id: str
    name: str
    """
    Chosen by the player: show it as text, never as HTML.
    """
    verified: bool
    """
    Signed in by the operator, and so not a guest.
    """
    table: str
    """
    The id of the table for their next game.
    """
    created_at: str
    stats: dict[str, Stats]
    """
    By table id: both shipped tables, and any other that they have played.
    """
    streak: Streak
    skill: dict[str, Skill | None]
    """
    By table id. Null until three of the games are finished. It follows play by a few seconds.
    """
    external_id: NotRequired[str | None]
    """
    Sent only to the operator, and to the bot for its accounts. Null for a guest.
    """
    banned: NotRequired[bool]
    """
    Sent to the operator. `GET /v1/me` also has it while it is true.
    """
    name_locked: NotRequired[bool]
    """
    Sent only to the operator.
    """
    foresight: NotRequired[float | None]
    """
    Sent only to the operator: the odds that they knew the cards, over their last ten attempts. In n attempts, an honest player's ever reaches N with a chance of at most n in N. Null until worked out.
    """
    last_played_at: NotRequired[str | None]
    """
    Sent only to the operator: when they last placed a card, if ever.
    """


class PlayerExport(TypedDict):
    """
    All that is stored about a player, but for their tokens, and seeds and cards that are still hidden.
    """

    exported_at: str
    player: Player
    """
    With the fields that the operator sees, but `foresight` only for them.
    """
    dailies: list[str]
    """
    The dates on which a daily counted.
    """
    games: list[ExportedGame]
    """
    Oldest first, and then their seats at live games.
    """
    attempts: list[ExportedAttempt]
    entries: list[ExportedEntry]
    challenges: list[Challenge]
    """
    Those that they host or have entered.
    """
    figures: list[ExportedFigures]


class PlayerList(TypedDict):
    players: list[Player]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class Progress(TypedDict):
    table: str
    """
    A table's id. One of `american`, `english`, or a value added later.
    """
    games: list[ProgressGame]
    """
    The latest that were finished and count for skill, oldest first.
    """
    finished: int
    """
    How many of the latest 20 games are finished. Skill needs 3, and its board 10.
    """
    costliest: CostlyPlacement | None
    """
    The placement in those that lost the most, if any.
    """


class ReviewedPlacement(TypedDict):
    """
    A placement, beside the square that the computer player thinks `best`.
    """

    turn: int
    """
    How many cards were down before this one.
    """
    card: str
    """
    Rank, then suit: `TD`, `AS`.
    """
    row: int
    """
    Counted from 0.
    """
    col: int
    """
    Counted from 0.
    """
    best: Square
    loss: float
    """
    The expected points given up against `best`.
    """
    expected_score: float
    """
    The forecast of the final score after this placement.
    """


class Round(TypedDict):
    """
    A live challenge now. `turn`, `card` and `ends_at` are null unless cards are being called.
    """

    status: str
    """
    One of `upcoming`, `open`, `finishing`, `closed`, or a value added later.
    """
    turn: int | None
    """
    How many cards were down before this one.
    """
    card: str | None
    """
    Rank, then suit: `TD`, `AS`.
    """
    ends_at: str | None
    """
    When a seat that has not placed the card has it placed for it. Null in a pause.
    """
    seats: list[Seat]
    """
    Highest score first.
    """
    paused: bool
    """
    While it is, the card can be placed, but none is missed or called.
    """


class RoundMessage(TypedDict):
    """
    The round: at once, at each call, pause and resumption, and at most twice a second between those.
    """

    type: Literal["round"]
    round: Round


class SignIn(TypedDict):
    player: Player
    token: str
    """
    For `Authorization: Bearer`. It is shown only this once, so keep it.
    """
    adopted: bool
    """
    Whether the guest whose token was sent has become the account's player.
    """


class SignedIn(TypedDict):
    player: Player
    token: str
    """
    For `Authorization: Bearer`. It is shown only this once, so keep it.
    """


class SnapshotMessage(TypedDict):
    """
    The whole game. `placed` messages follow in order from its turn.
    """

    type: Literal["snapshot"]
    game: Game


class Status(TypedDict):
    players: int | None
    store: StoreStatus
    backlog: int | None
    """
    Background jobs that are due or under way.
    """
    failing_jobs: dict[str, Any] | None
    """
    By queue, how many jobs failed when they last ran. A queue with none is left out.
    """
    untrusted_proxy: str | None
    """
    The address of a proxy that requests come through and that is not trusted.
    """


class TableChange(TypedDict):
    applies: Literal["next_game", "now"]
    """
    `now` if this game has the table too.
    """
    game: Game


GameServerMessage: TypeAlias = SnapshotMessage | PlacedMessage | ErrorMessage | HeartbeatMessage
"""
A socket message. Skip one whose `type` you do not know: more will come.
"""


RoundServerMessage: TypeAlias = RoundMessage | ErrorMessage | HeartbeatMessage
"""
A socket message. Skip one whose `type` you do not know: more will come.
"""


class Attempt(TypedDict):
    """
    A game, with the evidence about it. Players see none of this.
    """

    game_id: str
    player: Player
    status: str
    """
    One of `active`, `finished`, `abandoned`, or a value added later.
    """
    turn: int
    """
    How many cards are down.
    """
    score: int
    created_at: str
    void: bool
    network: str | None
    """
    The same for attempts at one challenge from one address, if that is known.
    """
    mistakes: float | None
    """
    The review's. Null until it is worked out, soon after the attempt's end or the challenge's.
    """
    foresight: float | None
    """
    A player who does not know the cards to come reaches N in at most one attempt in N. Null until it is worked out, soon after the attempt's end or the challenge's.
    """
    erased_on_network: int
    """
    How many attempts at this challenge from this `network` have gone with erased players.
    """


class AttemptList(TypedDict):
    attempts: list[Attempt]
    total: int
    """
    How many there are in all, on every page.
    """
    offset: int
    """
    How many come before this page.
    """


class Review(TypedDict):
    """
    A finished game taken apart: `score = expected_score + luck - mistakes`.
    """

    score: int
    computer_score: int
    """
    What the computer player makes of the same cards, unseen.
    """
    expected_score: float
    """
    The computer player's mean on this table.
    """
    luck: float
    """
    What the cards gave or took.
    """
    mistakes: float
    """
    The sum of every `loss`.
    """
    placements: list[ReviewedPlacement]
