#!/usr/bin/env bash
# Copies the backup of one Redis, or of a cluster of any size, into an empty cluster: see docs/cluster.md.
set -euo pipefail
[ $# -ge 2 ] || { echo "Usage: [DATABASE=0] [SPARE_PORT=6399] $0 HOST:PORT FILE.rdb..." >&2; exit 64; }
server=$1 port=${SPARE_PORT:-6399}
shift

fail() { echo "$1" >&2; exit 1; }
count_keys() { redis-cli --cluster info "$server" | sed -n 's/.*\[OK\] \([0-9]*\) keys in.*/\1/p'; }
# It is reached by its socket, so that another Redis on the spare port is never taken for it.
ask_source() (unset REDISCLI_AUTH && redis-cli -e -s "$scratch/socket" "$@")

for file; do [ -s "$file" ] || fail "There is no backup at $file."; done
keys=$(count_keys)
[ "$keys" = 0 ] || fail "The cluster is not empty. Stop the nodes, and import into a new or flushed one."
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT

for file; do
    redis-server --dir "$(dirname "$file")" --dbfilename "$(basename "$file")" --save "" \
        --bind 127.0.0.1 --port "$port" --unixsocket "$scratch/socket" >"$scratch/log" &
    until ask_source ping &>/dev/null; do
        kill -0 $! 2>/dev/null || fail "Redis could not serve $file: $(tail -n 5 "$scratch/log")"
        sleep 0.1
    done
    ask_source swapdb "${DATABASE:-0}" 0 >/dev/null
    [ "$(ask_source dbsize)" != 0 ] || echo "$file has no keys in database ${DATABASE:-0}." >&2
    # It prints a line for each key.
    redis-cli --cluster import "$server" --cluster-from "127.0.0.1:$port" --cluster-copy --cluster-replace |
        tail -n 3 >"$scratch/log" || fail "The import of $file failed: $(cat "$scratch/log")"
    kill $! && wait $!
done
echo "The cluster has $(count_keys) keys"
