#!/usr/bin/env bash
# Saves every shard of a cluster as it was at one instant: see docs/cluster.md.
set -euo pipefail
[ $# = 2 ] || { echo "Usage: $0 HOST:PORT NEW_FOLDER" >&2; exit 64; }
server=$1 folder=${2%/}
PAUSE_SECONDS=10

fail() { echo "$1" >&2; exit 1; }
resume_writes() { for primary in $primaries; do redis-cli -u "redis://$primary" client unpause >/dev/null || true; done; }

[ ! -e "$folder" ] || fail "$folder exists already."
# A primary that has failed over has no slots. One that still has them is a shard that is down, and stops this.
primaries=$(redis-cli -e -u "redis://$server" cluster nodes |
    awk '$3 ~ /master/ && ($3 !~ /fail/ || NF > 8) { sub(/@.*/, "", $2); print $2 }')
part=$(mktemp -d "$folder.XXXXXX")
trap 'resume_writes; rm -rf "$part"' EXIT

# Snapshots of different instants could put a game on a board that its player has yet to finish.
SECONDS=0 files=() copiers=()
for primary in $primaries; do
    redis-cli -e -u "redis://$primary" client pause $((PAUSE_SECONDS * 1000)) write >/dev/null
done
for primary in $primaries; do
    files+=("$part/shard-${#files[@]}.rdb")
    redis-cli -u "redis://$primary" --rdb "${files[${#files[@]} - 1]}" &
    copiers+=($!)
done
# A server has fixed its snapshot by the time that it sends the first byte.
for file in "${files[@]}"; do
    until [ -s "$file" ] || ((SECONDS >= PAUSE_SECONDS)); do sleep 0.01; done
done
((SECONDS < PAUSE_SECONDS)) || fail "A shard was too slow to begin its snapshot. Nothing was saved."
resume_writes

for copier in "${copiers[@]}"; do wait "$copier"; done
mv "$part" "$folder"
echo "Saved ${#files[@]} shards in $folder"
