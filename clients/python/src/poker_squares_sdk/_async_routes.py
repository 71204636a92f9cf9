# Generated from the OpenAPI document by `make clients`. Do not edit.

from abc import ABC, abstractmethod
from typing import Any, Literal, Unpack, cast, overload

from poker_squares_sdk import schemas
from poker_squares_sdk._requests import Call, part


class AsyncRoutes(ABC):
    @abstractmethod
    async def _send(self, call: Call) -> Any: ...

    async def create_guest(self, **fields: Unpack[schemas.NewGuest]) -> schemas.SignedIn:
        """Become a guest."""
        return cast(
            schemas.SignedIn, await self._send(Call("POST", "/v1/players", body=fields, anonymous=True))
        )

    async def get_me(self) -> schemas.Player:
        """Read your player."""
        return cast(schemas.Player, await self._send(Call("GET", "/v1/me")))

    async def update_me(self, **fields: Unpack[schemas.PlayerChanges]) -> schemas.Player:
        """Change your name or table."""
        return cast(schemas.Player, await self._send(Call("PATCH", "/v1/me", body=fields)))

    async def delete_me(self) -> None:
        """Erase yourself."""
        await self._send(Call("DELETE", "/v1/me"))

    async def create_token(self) -> schemas.Token:
        """Get a token for another device."""
        return cast(schemas.Token, await self._send(Call("POST", "/v1/me/tokens", once=True)))

    async def revoke_other_tokens(self) -> None:
        """Sign out everywhere else."""
        await self._send(Call("DELETE", "/v1/me/tokens"))

    async def revoke_token(self) -> None:
        """Sign out on this device."""
        await self._send(Call("DELETE", "/v1/me/tokens/current"))

    async def get_player(self, player_id: str) -> schemas.Player:
        """Read a player."""
        return cast(schemas.Player, await self._send(Call("GET", f"/v1/players/{part(player_id)}")))

    async def get_progress(self, *, table: str | None = None) -> schemas.Progress:
        """Read your latest games, with their luck and mistakes."""
        return cast(
            schemas.Progress, await self._send(Call("GET", "/v1/me/progress", query={"table": table}))
        )

    async def export_me(self) -> schemas.PlayerExport:
        """Download all that is stored about you."""
        return cast(schemas.PlayerExport, await self._send(Call("GET", "/v1/me/export")))

    async def get_service(self) -> schemas.Service:
        """Read what a front end needs to know first."""
        return cast(schemas.Service, await self._send(Call("GET", "/v1/service", anonymous=True)))

    async def create_account_link(self, **fields: Unpack[schemas.NewAccountLink]) -> schemas.SignInLink:
        """Make a sign-in link for one of your own accounts."""
        return cast(
            schemas.SignInLink, await self._send(Call("POST", "/v1/admin/sign-in-links", body=fields))
        )

    async def create_device_link(self, **fields: Unpack[schemas.NewDeviceLink]) -> schemas.SignInLink:
        """Make a sign-in link for your next device."""
        return cast(schemas.SignInLink, await self._send(Call("POST", "/v1/me/sign-in-links", body=fields)))

    async def sign_in(
        self, *, idempotency_key: str | None = None, **fields: Unpack[schemas.NewSignIn]
    ) -> schemas.SignIn:
        """Use a sign-in link's code."""
        return cast(
            schemas.SignIn,
            await self._send(
                Call("POST", "/v1/sign-ins", body=fields, keyed=True, idempotency_key=idempotency_key)
            ),
        )

    async def preview_sign_in(self, **fields: Unpack[schemas.NewSignIn]) -> schemas.SignInPreview:
        """See whom a sign-in link would sign in."""
        return cast(
            schemas.SignInPreview,
            await self._send(Call("POST", "/v1/sign-ins/preview", body=fields, anonymous=True)),
        )

    async def start_game(
        self, *, idempotency_key: str | None = None, **fields: Unpack[schemas.NewGame]
    ) -> schemas.Game:
        """Start a game."""
        return cast(
            schemas.Game,
            await self._send(
                Call("POST", "/v1/games", body=fields, keyed=True, idempotency_key=idempotency_key)
            ),
        )

    async def place_card(
        self, game_id: str, **fields: Unpack[schemas.NewPlacement]
    ) -> schemas.PlacementResult:
        """Place the next card."""
        return cast(
            schemas.PlacementResult,
            await self._send(Call("POST", f"/v1/games/{part(game_id)}/placements", body=fields)),
        )

    async def list_placements(self, game_id: str) -> schemas.PlacementList:
        """Read a game's replay."""
        return cast(
            schemas.PlacementList, await self._send(Call("GET", f"/v1/games/{part(game_id)}/placements"))
        )

    async def get_game(self, game_id: str) -> schemas.Game:
        """Read a game."""
        return cast(schemas.Game, await self._send(Call("GET", f"/v1/games/{part(game_id)}")))

    async def list_my_games(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        status: str | None = None,
        live: bool | None = None,
    ) -> schemas.GameList:
        """List your games."""
        return cast(
            schemas.GameList,
            await self._send(
                Call(
                    "GET",
                    "/v1/me/games",
                    query={"limit": limit, "offset": offset, "status": status, "live": live},
                )
            ),
        )

    async def change_table(self, game_id: str, **fields: Unpack[schemas.TableChoice]) -> schemas.TableChange:
        """Choose a table."""
        return cast(
            schemas.TableChange,
            await self._send(Call("PUT", f"/v1/games/{part(game_id)}/table", body=fields)),
        )

    async def abandon_game(self, game_id: str, **fields: Unpack[schemas.Abandonment]) -> schemas.Game:
        """Give up a game."""
        return cast(
            schemas.Game, await self._send(Call("POST", f"/v1/games/{part(game_id)}/abandon", body=fields))
        )

    async def get_hint(self, game_id: str) -> schemas.Hint:
        """Ask where the card should go."""
        return cast(schemas.Hint, await self._send(Call("GET", f"/v1/games/{part(game_id)}/hint")))

    async def get_review(self, game_id: str) -> schemas.Review:
        """Review a finished game."""
        return cast(schemas.Review, await self._send(Call("GET", f"/v1/games/{part(game_id)}/review")))

    async def list_tables(self, *, retired: bool | None = None) -> schemas.TableList:
        """List the scoring tables."""
        return cast(
            schemas.TableList,
            await self._send(Call("GET", "/v1/tables", query={"retired": retired}, anonymous=True)),
        )

    async def get_table(self, table_id: str) -> schemas.Table:
        """Read a scoring table."""
        return cast(
            schemas.Table, await self._send(Call("GET", f"/v1/tables/{part(table_id)}", anonymous=True))
        )

    async def create_table(self, **fields: Unpack[schemas.NewTable]) -> schemas.Table:
        """Create a scoring table."""
        return cast(schemas.Table, await self._send(Call("POST", "/v1/admin/tables", body=fields, once=True)))

    async def update_table(self, table_id: str, **fields: Unpack[schemas.TableChanges]) -> schemas.Table:
        """Rename or retire one of your tables."""
        return cast(
            schemas.Table, await self._send(Call("PATCH", f"/v1/admin/tables/{part(table_id)}", body=fields))
        )

    @overload
    async def get_leaderboard(
        self,
        board: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        around: str | None = None,
        players: str | None = None,
        format: Literal["xlsx"],
    ) -> bytes: ...
    @overload
    async def get_leaderboard(
        self,
        board: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        around: str | None = None,
        players: str | None = None,
        format: Literal["json"] | None = None,
    ) -> schemas.Leaderboard: ...
    @overload
    async def get_leaderboard(
        self,
        board: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        around: str | None = None,
        players: str | None = None,
        format: Literal["csv"],
    ) -> str: ...
    @overload
    async def get_leaderboard(
        self,
        board: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        around: str | None = None,
        players: str | None = None,
        format: str,
    ) -> schemas.Leaderboard | str | bytes: ...
    async def get_leaderboard(
        self,
        board: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        around: str | None = None,
        players: str | None = None,
        format: str | None = None,
    ) -> schemas.Leaderboard | str | bytes:
        """Read a board."""
        return cast(
            schemas.Leaderboard | str | bytes,
            await self._send(
                Call(
                    "GET",
                    f"/v1/leaderboards/{part(board)}",
                    query={
                        "limit": limit,
                        "offset": offset,
                        "around": around,
                        "players": players,
                        "format": format,
                    },
                )
            ),
        )

    async def get_standing(self, board: str, player_id: str) -> schemas.Standing:
        """Read a player's rank."""
        return cast(
            schemas.Standing,
            await self._send(Call("GET", f"/v1/leaderboards/{part(board)}/players/{part(player_id)}")),
        )

    async def get_distribution(self, board: str) -> schemas.Distribution:
        """Read how a board's scores spread."""
        return cast(
            schemas.Distribution,
            await self._send(Call("GET", f"/v1/leaderboards/{part(board)}/distribution", anonymous=True)),
        )

    async def list_challenges(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        status: str | None = None,
        order: str | None = None,
        live: bool | None = None,
    ) -> schemas.ChallengeList:
        """List challenges."""
        return cast(
            schemas.ChallengeList,
            await self._send(
                Call(
                    "GET",
                    "/v1/challenges",
                    query={"limit": limit, "offset": offset, "status": status, "order": order, "live": live},
                )
            ),
        )

    async def host_challenge(
        self, *, idempotency_key: str | None = None, **fields: Unpack[schemas.NewOwnChallenge]
    ) -> schemas.Challenge:
        """Challenge your friends."""
        return cast(
            schemas.Challenge,
            await self._send(
                Call("POST", "/v1/challenges", body=fields, keyed=True, idempotency_key=idempotency_key)
            ),
        )

    async def get_challenge(self, challenge_id: str) -> schemas.Challenge:
        """Read a challenge."""
        return cast(schemas.Challenge, await self._send(Call("GET", f"/v1/challenges/{part(challenge_id)}")))

    async def cancel_challenge(self, challenge_id: str) -> None:
        """Cancel a live game before its start."""
        await self._send(Call("DELETE", f"/v1/challenges/{part(challenge_id)}"))

    async def enter_challenge(self, challenge_id: str) -> schemas.Game:
        """Start or resume your attempt."""
        return cast(
            schemas.Game, await self._send(Call("POST", f"/v1/challenges/{part(challenge_id)}/games"))
        )

    async def list_my_challenges(
        self, *, limit: int | None = None, offset: int | None = None, hosted: bool | None = None
    ) -> schemas.ChallengeList:
        """List your challenges."""
        return cast(
            schemas.ChallengeList,
            await self._send(
                Call("GET", "/v1/me/challenges", query={"limit": limit, "offset": offset, "hosted": hosted})
            ),
        )

    async def close_challenge(self, challenge_id: str) -> schemas.Challenge:
        """Take no more attempts, or start a live game."""
        return cast(
            schemas.Challenge, await self._send(Call("POST", f"/v1/challenges/{part(challenge_id)}/close"))
        )

    async def get_round(self, challenge_id: str) -> schemas.Round:
        """Read a live challenge's round."""
        return cast(
            schemas.Round,
            await self._send(Call("GET", f"/v1/challenges/{part(challenge_id)}/round", anonymous=True)),
        )

    async def find_join_code(self, code: str) -> schemas.Challenge:
        """Find a live challenge by its code."""
        return cast(schemas.Challenge, await self._send(Call("GET", f"/v1/join-codes/{part(code)}")))

    async def pause_round(self, challenge_id: str) -> schemas.Round:
        """Pause a live game."""
        return cast(
            schemas.Round, await self._send(Call("POST", f"/v1/challenges/{part(challenge_id)}/pause"))
        )

    async def resume_round(self, challenge_id: str) -> schemas.Round:
        """Resume a live game, with a full clock."""
        return cast(
            schemas.Round, await self._send(Call("POST", f"/v1/challenges/{part(challenge_id)}/resume"))
        )

    async def remove_seat(self, challenge_id: str, player_id: str) -> None:
        """Remove a seat, or give up your own."""
        await self._send(Call("DELETE", f"/v1/challenges/{part(challenge_id)}/seats/{part(player_id)}"))

    async def rematch_challenge(self, challenge_id: str) -> schemas.Challenge:
        """Play a closed live game again, with a new deal."""
        return cast(
            schemas.Challenge, await self._send(Call("POST", f"/v1/challenges/{part(challenge_id)}/rematch"))
        )

    async def list_series(self, *, limit: int | None = None, offset: int | None = None) -> schemas.SeriesList:
        """List series."""
        return cast(
            schemas.SeriesList,
            await self._send(Call("GET", "/v1/series", query={"limit": limit, "offset": offset})),
        )

    async def get_series(self, series_id: str) -> schemas.Series:
        """Read a series."""
        return cast(schemas.Series, await self._send(Call("GET", f"/v1/series/{part(series_id)}")))

    async def list_series_challenges(
        self, series_id: str, *, limit: int | None = None, offset: int | None = None
    ) -> schemas.SeriesChallengeList:
        """List a series' challenges."""
        return cast(
            schemas.SeriesChallengeList,
            await self._send(
                Call(
                    "GET",
                    f"/v1/series/{part(series_id)}/challenges",
                    query={"limit": limit, "offset": offset},
                )
            ),
        )

    async def list_series_results(
        self, series_id: str, player_id: str, *, limit: int | None = None, offset: int | None = None
    ) -> schemas.SeriesResultList:
        """List a player's results in a series."""
        return cast(
            schemas.SeriesResultList,
            await self._send(
                Call(
                    "GET",
                    f"/v1/series/{part(series_id)}/players/{part(player_id)}",
                    query={"limit": limit, "offset": offset},
                )
            ),
        )

    async def create_series(self, **fields: Unpack[schemas.NewSeries]) -> schemas.Series:
        """Create a series."""
        return cast(
            schemas.Series, await self._send(Call("POST", "/v1/admin/series", body=fields, once=True))
        )

    async def update_series(self, series_id: str, **fields: Unpack[schemas.SeriesChanges]) -> schemas.Series:
        """Change a series."""
        return cast(
            schemas.Series,
            await self._send(Call("PATCH", f"/v1/admin/series/{part(series_id)}", body=fields)),
        )

    async def delete_series(self, series_id: str) -> None:
        """Delete a series."""
        await self._send(Call("DELETE", f"/v1/admin/series/{part(series_id)}"))

    async def sign_in_player(self, **fields: Unpack[schemas.NewVerifiedPlayer]) -> schemas.SignedIn:
        """Get a token for one of your own accounts."""
        return cast(
            schemas.SignedIn, await self._send(Call("POST", "/v1/admin/players", body=fields, once=True))
        )

    @overload
    async def list_players(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        external_id: str | None = None,
        name: str | None = None,
        contains: str | None = None,
        banned: bool | None = None,
        format: Literal["xlsx"],
    ) -> bytes: ...
    @overload
    async def list_players(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        external_id: str | None = None,
        name: str | None = None,
        contains: str | None = None,
        banned: bool | None = None,
        format: Literal["json"] | None = None,
    ) -> schemas.PlayerList: ...
    @overload
    async def list_players(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        external_id: str | None = None,
        name: str | None = None,
        contains: str | None = None,
        banned: bool | None = None,
        format: Literal["csv"],
    ) -> str: ...
    @overload
    async def list_players(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        external_id: str | None = None,
        name: str | None = None,
        contains: str | None = None,
        banned: bool | None = None,
        format: str,
    ) -> schemas.PlayerList | str | bytes: ...
    async def list_players(
        self,
        *,
        limit: int | None = None,
        offset: int | None = None,
        external_id: str | None = None,
        name: str | None = None,
        contains: str | None = None,
        banned: bool | None = None,
        format: str | None = None,
    ) -> schemas.PlayerList | str | bytes:
        """List or export players."""
        return cast(
            schemas.PlayerList | str | bytes,
            await self._send(
                Call(
                    "GET",
                    "/v1/admin/players",
                    query={
                        "limit": limit,
                        "offset": offset,
                        "external_id": external_id,
                        "name": name,
                        "contains": contains,
                        "banned": banned,
                        "format": format,
                    },
                )
            ),
        )

    async def moderate_player(self, player_id: str, **fields: Unpack[schemas.Moderation]) -> schemas.Player:
        """Rename, ban or unban a player."""
        return cast(
            schemas.Player,
            await self._send(Call("PATCH", f"/v1/admin/players/{part(player_id)}", body=fields)),
        )

    async def erase_player(self, player_id: str) -> None:
        """Erase a player."""
        await self._send(Call("DELETE", f"/v1/admin/players/{part(player_id)}"))

    async def sign_out_player(self, player_id: str) -> None:
        """Sign a player out everywhere."""
        await self._send(Call("DELETE", f"/v1/admin/players/{part(player_id)}/tokens"))

    async def list_player_games(
        self,
        player_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        status: str | None = None,
        live: bool | None = None,
    ) -> schemas.GameList:
        """List a player's games."""
        return cast(
            schemas.GameList,
            await self._send(
                Call(
                    "GET",
                    f"/v1/admin/players/{part(player_id)}/games",
                    query={"limit": limit, "offset": offset, "status": status, "live": live},
                )
            ),
        )

    async def list_player_challenges(
        self,
        player_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        hosted: bool | None = None,
    ) -> schemas.ChallengeList:
        """List a player's challenges."""
        return cast(
            schemas.ChallengeList,
            await self._send(
                Call(
                    "GET",
                    f"/v1/admin/players/{part(player_id)}/challenges",
                    query={"limit": limit, "offset": offset, "hosted": hosted},
                )
            ),
        )

    @overload
    async def list_attempts(
        self,
        challenge_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        network: str | None = None,
        order: str | None = None,
        format: Literal["xlsx"],
    ) -> bytes: ...
    @overload
    async def list_attempts(
        self,
        challenge_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        network: str | None = None,
        order: str | None = None,
        format: Literal["json"] | None = None,
    ) -> schemas.AttemptList: ...
    @overload
    async def list_attempts(
        self,
        challenge_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        network: str | None = None,
        order: str | None = None,
        format: Literal["csv"],
    ) -> str: ...
    @overload
    async def list_attempts(
        self,
        challenge_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        network: str | None = None,
        order: str | None = None,
        format: str,
    ) -> schemas.AttemptList | str | bytes: ...
    async def list_attempts(
        self,
        challenge_id: str,
        *,
        limit: int | None = None,
        offset: int | None = None,
        network: str | None = None,
        order: str | None = None,
        format: str | None = None,
    ) -> schemas.AttemptList | str | bytes:
        """List or export a challenge's attempts."""
        return cast(
            schemas.AttemptList | str | bytes,
            await self._send(
                Call(
                    "GET",
                    f"/v1/admin/challenges/{part(challenge_id)}/attempts",
                    query={
                        "limit": limit,
                        "offset": offset,
                        "network": network,
                        "order": order,
                        "format": format,
                    },
                )
            ),
        )

    async def get_attempt(self, game_id: str) -> schemas.Attempt:
        """Read the evidence about an attempt."""
        return cast(schemas.Attempt, await self._send(Call("GET", f"/v1/admin/games/{part(game_id)}")))

    async def void_attempt(self, game_id: str, **fields: Unpack[schemas.AttemptChanges]) -> schemas.Attempt:
        """Void an attempt, or undo that."""
        return cast(
            schemas.Attempt, await self._send(Call("PATCH", f"/v1/admin/games/{part(game_id)}", body=fields))
        )

    async def export_player(self, player_id: str) -> schemas.PlayerExport:
        """Download all that is stored about a player."""
        return cast(
            schemas.PlayerExport, await self._send(Call("GET", f"/v1/admin/players/{part(player_id)}/export"))
        )

    async def list_activity(
        self, *, limit: int | None = None, offset: int | None = None, by: str | None = None
    ) -> schemas.Activity:
        """Count players and games by day, week or month."""
        return cast(
            schemas.Activity,
            await self._send(
                Call("GET", "/v1/admin/activity", query={"limit": limit, "offset": offset, "by": by})
            ),
        )

    async def get_status(self) -> schemas.Status:
        """Read the service's health."""
        return cast(schemas.Status, await self._send(Call("GET", "/v1/admin/status")))

    async def list_events(
        self,
        *,
        after: str | None = None,
        limit: int | None = None,
        wait: int | None = None,
        order: str | None = None,
    ) -> schemas.EventList:
        """Follow the feed of events."""
        return cast(
            schemas.EventList,
            await self._send(
                Call(
                    "GET",
                    "/v1/admin/events",
                    query={"after": after, "limit": limit, "wait": wait, "order": order},
                )
            ),
        )

    async def create_challenge(self, **fields: Unpack[schemas.NewChallenge]) -> schemas.Challenge:
        """Create a challenge."""
        return cast(
            schemas.Challenge, await self._send(Call("POST", "/v1/admin/challenges", body=fields, once=True))
        )

    async def update_challenge(
        self, challenge_id: str, **fields: Unpack[schemas.ChallengeChanges]
    ) -> schemas.Challenge:
        """Change a challenge."""
        return cast(
            schemas.Challenge,
            await self._send(Call("PATCH", f"/v1/admin/challenges/{part(challenge_id)}", body=fields)),
        )

    async def delete_challenge(self, challenge_id: str) -> None:
        """Delete a challenge at which nobody has an attempt."""
        await self._send(Call("DELETE", f"/v1/admin/challenges/{part(challenge_id)}"))

    async def check_health(self) -> schemas.Health:
        """Check that the process lives."""
        return cast(schemas.Health, await self._send(Call("GET", "/healthz", once=True, anonymous=True)))

    async def check_readiness(self) -> schemas.Health:
        """Check that the node can serve."""
        return cast(schemas.Health, await self._send(Call("GET", "/readyz", once=True, anonymous=True)))

    async def get_metrics(self) -> str:
        """Read the metrics."""
        return cast(str, await self._send(Call("GET", "/metrics", once=True)))
