#!/bin/bash
# Builds the image with buildah, runs it read-only as its own user, and plays and verifies a game against it.
# It needs root, buildah, debootstrap, micromamba, curl and `make test`'s .venv, but no Docker engine and no registry.
# An argument names a folder in which to keep the Debian base, which saves making it again on the next run.
set -euo pipefail
kept=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."

scratch=$(mktemp -d -p /var/tmp)
started=()
finish() {
    for pid in "${started[@]}"; do kill "$pid" 2>/dev/null || true; done
    wait
    rm -rf --one-file-system "$scratch"
}
trap finish EXIT

export BUILDAH_ISOLATION=chroot
buildah=(buildah --root "$scratch/storage" --runroot "$scratch/run" --storage-driver vfs)
free_port() { .venv/bin/python -c 'from tests.support.processes import free_port; print(free_port())'; }
field() { .venv/bin/python -c 'import json, sys; print(json.load(sys.stdin)[sys.argv[1]])' "$1"; }

read -r python suite < <(sed -n 's/^ARG BASE=python:\(.*\)-slim-\(.*\)/\1 \2/p' Dockerfile)
debian=${kept:-$scratch}/$suite-$python
if [ ! -x "$debian/usr/local/bin/python3" ]; then
    echo "Making a base like the Dockerfile's: Debian $suite, with Python $python in /usr/local"
    debootstrap --variant=minbase --include=ca-certificates "$suite" "$debian" >/dev/null
    rm -rf "${debian:?}/usr/local" "$debian"/var/cache/apt/archives/*.deb
    micromamba create --yes --quiet --always-copy --prefix "$debian/usr/local" --relocate-prefix /usr/local \
        --override-channels --channel conda-forge "python=$python"
fi
base=$("${buildah[@]}" from scratch)
"${buildah[@]}" add --quiet "$base" "$debian" /
# pip in the build then trusts what this machine trusts.
"${buildah[@]}" add --quiet "$base" /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
"${buildah[@]}" config --env PATH=/usr/local/bin:/usr/bin:/bin \
    --env PIP_CERT=/etc/ssl/certs/ca-certificates.crt "$base"
"${buildah[@]}" commit --quiet --rm "$base" localhost/base

"${buildah[@]}" build --format docker --build-arg BASE=localhost/base --tag localhost/poker-squares .
container=$("${buildah[@]}" from localhost/poker-squares)
root=$("${buildah[@]}" mount "$container")

redis_port=$(free_port)
port=$(free_port)
url=http://127.0.0.1:$port
redis=$(.venv/bin/python -c 'from poker_squares.redis.embedded import find_server; print(find_server())')
"$redis" --bind 127.0.0.1 --port "$redis_port" --dir "$scratch" --appendonly yes --appendfsync always >/dev/null &
started+=($!)

# `buildah run` has no --read-only, so each top-level folder of the image is mounted read-only over itself.
mkdir -m 1777 "$scratch/tmp"
run=("${buildah[@]}" run --volume "$scratch/tmp:/tmp" --env "PORT=$port")
for folder in home opt root srv usr var; do run+=(--volume "$root/$folder:/$folder:ro"); done
test "$("${run[@]}" "$container" id -u)" = 10001
[[ $("${run[@]}" "$container" python3 --version) == "Python $python."* ]]
test -z "$("${run[@]}" "$container" find /etc /home /opt /usr /var -writable -not -type l 2>/dev/null)"
refusal=$("${run[@]}" --env POKER_SQUARES_HOST=127.0.0.1 "$container" poker-squares serve 2>&1 || true)
[[ $refusal == "Error: This copy has no Redis of its own."* ]]

# shellcheck disable=SC2016
"${run[@]}" --env "POKER_SQUARES_REDIS_URL=redis://127.0.0.1:$redis_port" --env POKER_SQUARES_WORKERS=2 \
    --env POKER_SQUARES_HOST=127.0.0.1 "$container" sh -c 'echo $$ >/tmp/pid; exec poker-squares serve' &
node=$!
started+=("$node")
curl -fs --retry 60 --retry-delay 1 --retry-all-errors "$url/readyz" >/dev/null
started+=("$(cat "$scratch/tmp/pid")")

health=$("${buildah[@]}" inspect --type image --format '{{index .Docker.Config.Healthcheck.Test 3}}' localhost/poker-squares)
"${run[@]}" "$container" python3 -c "$health"
for path in / /docs /openapi.json /asyncapi.json; do curl -fsSL "$url$path" >/dev/null; done

bearer="Authorization: Bearer $(curl -fsS -X POST "$url/v1/players" | field token)"
game=$url/v1/games/$(curl -fsS -H "$bearer" -X POST "$url/v1/games" | field id)
for turn in {0..24}; do
    curl -fsS -H "$bearer" "$game/placements" -d "{\"turn\": $turn, \"row\": $((turn / 5)), \"col\": $((turn % 5))}" >/dev/null
done
curl -fsS -H "$bearer" "$game/review" >/dev/null
"${run[@]}" "$container" poker-squares verify "$game"
"${run[@]}" "$container" poker-squares doctor --redis-url "redis://127.0.0.1:$redis_port" "$url"

"${run[@]}" "$container" poker-squares backup - --redis-url "redis://127.0.0.1:$redis_port" >"$scratch/tmp/backup"
chmod 644 "$scratch/tmp/backup"
restored=$("${run[@]}" "$container" poker-squares restore /tmp/backup --redis-url "redis://127.0.0.1:$redis_port/1")
test "$restored" = "Restored 1 player and 1 game."

kill "$(cat "$scratch/tmp/pid")"
wait "$node"
if "${run[@]}" "$container" python3 -c "$health" 2>/dev/null; then
    echo "The health check passes with the service stopped." >&2
    exit 1
fi
echo "The image works, on Python $python. It adds $(du -sh "$root/opt/poker-squares" | cut -f1) to its base."
