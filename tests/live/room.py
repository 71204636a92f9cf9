from tests.support.client import ok
from tests.support.waiting import wait_until

SECONDS = 10
LIVE = {"seconds_per_card": SECONDS}


class Room:
    """A live challenge, with a seat for each of so many guests. The first is its host, if none is given."""

    def __init__(self, api, seats, host=None):
        self.api, self.players = api, [api.guest(f"Seat {number}") for number in range(seats)]
        self.host = host or self.players[0]
        self.id = self.host.host(live=LIVE)["id"]
        self.path = f"/v1/challenges/{self.id}"
        self.games = [player.enter(self.id) for player in self.players]

    def start(self):
        return self.host.close_challenge(self.id)

    def challenge(self):
        return ok(self.api.get(self.path))

    def round(self):
        return ok(self.api.get(f"{self.path}/round"))

    def seats(self, field):
        """That field of each seat that is in the round, in the order of `players`."""
        seats = {seat["player"]["id"]: seat for seat in self.round()["seats"]}
        return [seats[player.id][field] for player in self.players if player.id in seats]

    def place(self, seat, turn, square=None):
        return self.players[seat].place(self.games[seat], turn, turn if square is None else square)

    def read(self, seat):
        return self.players[seat].read(self.games[seat])

    def placements(self, seat):
        return ok(self.players[seat].get(f"/v1/games/{self.games[seat]['id']}/placements"))

    def remove(self, seat, by=None):
        return (by or self.host).delete(f"{self.path}/seats/{self.players[seat].id}")

    def passes(self, turn):
        wait_until(lambda: self.round()["turn"] != turn, f"turn {turn} to end")

    def play(self, seats=None, turns=range(25)):
        """These seats, by default all, place these turns' cards."""
        for turn in turns:
            for seat in range(len(self.players)) if seats is None else seats:
                ok(self.place(seat, turn))
        return self

    def board(self):
        return [entry["player"]["id"] for entry in self.api.board(f"challenge:{self.id}")["entries"]]
