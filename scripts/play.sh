#!/usr/bin/env bash
# Builds, plays one game, and leaves its log and replay page in build/games/.
# Arguments are those of `petri match`; bots that are not named are the defaults below.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
defaults=(search dijkstra)

bots=()
flags=()
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help)
            echo "Usage: scripts/play.sh [BOT0 [BOT1]] [flags of petri match]"
            echo "Example: scripts/play.sh mine.cpp --seed 12 --watch"
            exit 0
            ;;
        --seed | --league | --map | --turn-ms | --first-turn-ms | --log | --html)
            flags+=("${@:1:2}")
            [ $# -lt 2 ] || shift
            ;;
        -*) flags+=("$1") ;;
        *) bots+=("$1") ;;
    esac
    shift
done
[ ${#bots[@]} -gt 0 ] || bots=("${defaults[@]}")
[ ${#bots[@]} -gt 1 ] || bots+=("${defaults[0]}")

"$root/scripts/build.sh"
game=$root/build/games/$(date +%Y%m%d-%H%M%S)-$$
game=${game#"$PWD"/}
# Of a flag given twice the last counts, so the user's own --log and --html win.
exec "$root/build/bin/petri" match "${bots[@]}" --log "$game.json" --html "$game.html" "${flags[@]}"
