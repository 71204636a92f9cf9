"""Every route's description, by its handler's name, under the headings and in the order of /docs."""

from poker_squares.api.contracts.operations import admin, boards, challenges, games, players, service

TAGS = {
    "players": ("A token is a player. Start here.", players.OPERATIONS),
    "games": ("25 cards, placed one at a time.", games.OPERATIONS),
    "tables": ("What each hand scores.", service.TABLES),
    "leaderboards": ("Each player's best counted score.", boards.OPERATIONS),
    "challenges": ("One deal for everyone: the dailies, and the operator's own.", challenges.OPERATIONS),
    "admin": ("For the operator. Each answers 403 until POKER_SQUARES_ADMIN_TOKEN is set.", admin.OPERATIONS),
    "health": ("For load balancers and monitoring.", service.HEALTH),
}
