"""What names each script on the wire, and in Redis's logs."""

from poker_squares.store.scripts import SCRIPTS

DIGESTS = {name: script.digest for name, script in SCRIPTS.items()}
