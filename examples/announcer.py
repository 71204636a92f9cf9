"""Posts the dailies, their winners and new records to a Discord or Slack webhook.

POKER_SQUARES_BOT_TOKEN=... WEBHOOK_URL=... python announcer.py https://poker.example.com
"""

import json
import os
import sys
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from pathlib import Path

import httpx

from poker_squares_sdk import ApiError, Event, PokerSquares

SITE = (sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000").rstrip("/")
# The cursor, so that a restart misses nothing, and each table's record, so that a tie is not news.
STATE = Path("announcer.json")
# What makes a mention, a link or formatting, as its wide form, which is only text.
HARMLESS = {ord(mark): ord(mark) + 0xFEE0 for mark in "@#<>&*_~`|[]:\\"}
# Discord takes lines that start with "1." for a list and numbers them afresh, which would hide a tie.
PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


def news_in(event: Event, records: dict[str, int]) -> str | None:
    if event["type"] == "challenge_opened" and event["challenge"]["id"].startswith("daily-"):
        return f"{event['challenge']['name']} is open: {SITE}/go/challenge/{event['challenge']['id']}"
    if event["type"] == "challenge_closed" and event["challenge"]["id"].startswith("daily-"):
        podium = [
            f"{PLACES[entry['rank']]}: {entry['player']['name'].translate(HARMLESS)}, {entry['score']}"
            for entry in event["entries"]
            if entry["rank"] in PLACES
        ]
        return "\n".join([f"{event['challenge']['name']} is over.", *podium]) if podium else None
    if event["type"] == "entry":
        for board in event["boards"]:
            table, score = board["id"], event["score"]
            if ":" not in table and board["rank"] == 1 and score > records.get(table, score - 1):
                records[table] = score
                name = event["player"]["name"].translate(HARMLESS)
                return f"A new record on {table}: {score} by {name}. {SITE}/go/replay/{event['game_id']}"
    return None


def seconds_to_wait(answer: httpx.Response) -> float:
    """Retry-After holds seconds or a date. Discord bans an address that keeps on posting too soon."""
    asked = answer.headers.get("Retry-After", "2")
    with suppress(ValueError):
        return max(float(asked), 1)
    with suppress(ValueError):
        return max(parsedate_to_datetime(asked).timestamp() - time.time(), 1)
    return 2


def post(text: str) -> None:
    body = {"content": text, "text": text, "allowed_mentions": {"parse": []}}
    while True:
        try:
            answer = httpx.post(os.environ["WEBHOOK_URL"], json=body)
        except httpx.TransportError as error:
            print(f"No answer from the webhook ({type(error).__name__}). Trying again.", file=sys.stderr)
            answer = httpx.Response(503)
        if (status := answer.status_code) < 300:
            return
        if status != 429 and status < 500:
            sys.exit(f"The webhook answered {status}. Check WEBHOOK_URL.")  # The URL is a secret.
        time.sleep(seconds_to_wait(answer))


state = json.loads(STATE.read_text()) if STATE.exists() else {"cursor": None, "records": {}}
with PokerSquares(SITE, token=os.environ["POKER_SQUARES_BOT_TOKEN"]) as api:
    while True:
        try:
            for event, cursor in api.follow_events(state["cursor"]):
                if text := news_in(event, state["records"]):
                    post(text)
                state["cursor"] = cursor
                STATE.with_suffix(".part").write_text(json.dumps(state))
                STATE.with_suffix(".part").replace(STATE)
        except ApiError as error:
            if error.code != "cursor_expired":
                sys.exit(str(error))
            print("This bot was away for so long that some events are gone.", file=sys.stderr)
            state["cursor"] = None
