"""Posts the dailies, their winners and new records to a Discord or Slack webhook.

POKER_SQUARES_BOT_TOKEN=... WEBHOOK_URL=... python announcer.py https://poker.example.com
"""

import json
import os
import sys
import time
from pathlib import Path

import httpx

from poker_squares_sdk import ApiError, Event, PokerSquares

SITE = (sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000").rstrip("/")
# The cursor, so that a restart misses nothing, and each table's record, so that a tie is not news.
STATE = Path("announcer.json")
# What makes a mention, a link or formatting, as its wide form, which is only text.
HARMLESS = {ord(mark): ord(mark) + 0xFEE0 for mark in "@#<>&*_~`|[]:\\"}


def news_in(event: Event, records: dict[str, int]) -> str | None:
    if event["type"] == "challenge_opened" and event["challenge"]["id"].startswith("daily-"):
        return f"{event['challenge']['name']} is open: {SITE}/#/challenge/{event['challenge']['id']}"
    if event["type"] == "challenge_closed" and event["challenge"]["id"].startswith("daily-"):
        podium = [
            f"{entry['rank']}. {entry['player']['name'].translate(HARMLESS)}, {entry['score']}"
            for entry in event["entries"]
            if entry["rank"] <= 3
        ]
        return "\n".join([f"{event['challenge']['name']} is over.", *podium]) if podium else None
    if event["type"] == "entry":
        for board in event["boards"]:
            table, score = board["id"], event["score"]
            if ":" not in table and board["rank"] == 1 and score > records.get(table, score - 1):
                records[table] = score
                name = event["player"]["name"].translate(HARMLESS)
                return f"A new record on {table}: {score} by {name}. {SITE}/#/replay/{event['game_id']}"
    return None


def post(text: str) -> None:
    body = {"content": text, "text": text, "allowed_mentions": {"parse": []}}
    while True:
        try:
            status = httpx.post(os.environ["WEBHOOK_URL"], json=body).status_code
        except httpx.TransportError:
            status = 503
        if status < 300:
            return
        if status != 429 and status < 500:
            sys.exit(f"The webhook answered {status}. Check WEBHOOK_URL.")  # The URL is a secret.
        time.sleep(2)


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
