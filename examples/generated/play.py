"""A whole game through openapi-python-client. docs/front-ends.md shows how to generate the package."""

import sys

from poker_squares_client import AuthenticatedClient, Client
from poker_squares_client.api.games import place_card, start_game
from poker_squares_client.api.leaderboards import get_standing
from poker_squares_client.api.players import create_guest
from poker_squares_client.models import NewGame, NewGuest, NewPlacement, Problem


def unwrap(answer):
    if isinstance(answer, Problem):
        raise SystemExit(f"{answer.code}: {answer.detail}")
    return answer


server = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
guest = unwrap(create_guest.sync(client=Client(server), body=NewGuest(name="Ada")))
client = AuthenticatedClient(server, token=guest.token, raise_on_unexpected_status=True)

game = unwrap(start_game.sync(client=client, body=NewGame(table="american")))
while game.status == "active":
    placement = NewPlacement(turn=game.turn, row=game.turn // 5, col=game.turn % 5)
    game = unwrap(place_card.sync(game.id, client=client, body=placement)).game

standing = unwrap(get_standing.sync(game.table, game.player_id, client=client))
print(f"Game {game.id} scored {game.score}, rank {standing.rank}")
