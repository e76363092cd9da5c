#!/usr/bin/env bash
# Trains with self-play on SSH hosts: they play a batch of rounds with the newest weights, then this machine learns.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/hosts.sh
source "$root/scripts/hosts.sh"

usage() {
    cat <<'TEXT'
Usage: scripts/cluster_training.sh --hosts HOST,HOST... --out FOLDER --games N [OPTIONS]

  --hosts LIST        SSH logins; a lone : is this machine. Each needs bash, perl and rsync
  --out FOLDER        The folder of petri-train run. The same command resumes from there
  --games N           Stop once the run has played this many
  --from FILE         The weights to start from, if FOLDER has none yet
  --batch N           Games between two updates of the weights (20000)
  --evals N           Evaluations of a thorough search, in place of the recipe's
  --ssh COMMAND       In place of ssh, such as 'ssh -p 2222'
  --petri-train PATH  The hosts' own. By default this one is sent, and they need its libraries and kind of processor

Example: scripts/cluster_training.sh --hosts left,right --out training --games 2000000
TEXT
}

trainer=${PETRI_BUILD:-$root/build}/bin/petri-train
hosts='' out='' games='' batch=20000 evals='' ssh=ssh remote_trainer='' from=()
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) usage && exit 0 ;;
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --hosts) hosts=${2-} ;;
        --out) out=${2-} ;;
        --games) games=${2-} ;;
        --from) from=(--from "${2-}") ;;
        --batch) batch=${2-} ;;
        --evals) evals=${2-} ;;
        --ssh) ssh=${2-} ;;
        --petri-train) remote_trainer=${2-} ;;
        *) fail "unknown option '$1'; see --help" ;;
    esac
    shift 2 || fail "$1 needs a value"
done
if [ -z "$hosts" ] || [ -z "$out" ] || [ -z "$games" ]; then fail "give --hosts, --out and --games; see --help"; fi
for number in "$games" "$batch" ${evals:+"$evals"}; do
    [[ $number =~ ^[1-9][0-9]{0,8}$ ]] || fail "--games, --batch and --evals take positive numbers, not '$number'"
done
need_tools_for "$hosts"
[ -x "$trainer" ] || "$root/scripts/build.sh" petri-train

weights=$out/packed_weights.h
[ -e "$weights" ] || weights=${from[1]-}
[ -e "$weights" ] || fail "$out has no weights yet; give --from FILE, or start the run with petri-train run"
mkdir -p "$out/games" "$out/petri-kit"
trap 'rm -rf "$out/petri-kit"' EXIT
[ -n "$remote_trainer" ] || cp "$trainer" "$out/petri-kit"
printf '%q ' exec "${remote_trainer:-petri-kit/petri-train}" play . petri-kit/weights.h ${evals:+--evals "$evals"} >"$out/petri-kit/play-round"
echo "--round \"\$((10#\$1))\"" >>"$out/petri-kit/play-round"

# A round is 100 games. One that has come back is never played again.
last_round=$(((games + 99) / 100 - 1)) rounds_in_batch=$(((batch + 99) / 100))
for first in $(seq 0 "$rounds_in_batch" "$last_round"); do
    last=$((first + rounds_in_batch > last_round ? last_round : first + rounds_in_batch - 1))
    missing=()
    for round in $(seq -f %07.0f "$first" "$last"); do
        [ -e "$out/games/$round.bin" ] || missing+=("$round")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        cp -- "$weights" "$out/petri-kit/weights.h"
        on_hosts "$hosts" "$ssh" "$out" --transferfile petri-kit --return 'games/{}.bin' bash petri-kit/play-round ::: "${missing[@]}" ||
            fail "some rounds failed four times ($out/jobs.log); the same command goes on from here"
    elif [ "$last" -lt "$last_round" ]; then
        continue
    fi
    "$trainer" run "$out" --games $(((last + 1) * 100)) "${from[@]}"
    weights=$out/packed_weights.h
done
