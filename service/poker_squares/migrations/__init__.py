"""The steps that turn a store of format 1 or 2 into this version's. No other code knows those formats.

To add a step, write an async generator that takes a `Migration` and yields a `Page` after each page of
work, and list it here. Every step runs for every older format, and looks for itself at what there is to do.
"""

from poker_squares.core.migration import Step
from poker_squares.migrations import contact_names, cups, format_1, intents, live_games, past_play, weeks

STEPS = (
    Step("rename queued intents", intents.rename),
    Step("merge cups' records", cups.merge_records),
    Step("move cups with reserved ids", cups.move_records_with_reserved_ids),
    Step("schedule format 1's cups", format_1.schedule_cups),
    Step("index format 1's players", format_1.index_players),
    Step("finish format 1's erasures", format_1.finish_erasures),
    # The three steps above look for a key that this one deletes.
    Step("delete unused keys", format_1.delete_unused_keys),
    Step("replace contact details in names", contact_names.replace),
    Step("add join codes and hosts' lists", live_games.add_codes_and_hosts),
    Step("note players' past play", past_play.note),
    Step("queue the weeks of dailies", weeks.queue_counts),
)
