#!/usr/bin/env bash
# Spreads a run over SSH hosts with GNU Parallel. Each host is sent a part of the run as a folder, plays it, and sends it
# back to be merged. A tournament takes one round of that; tuning and a league choose their next games after each.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/hosts.sh
source "$root/scripts/hosts.sh"

usage() {
    cat <<'TEXT'
Usage: scripts/cluster.sh --hosts LIST --out DIR [OPTIONS] -- BOT BOT... --pairs N [flags of petri tournament]
       scripts/cluster.sh --hosts LIST --out DIR [OPTIONS] -- tune BOT PARAMETERS [flags of petri tune]
       scripts/cluster.sh --hosts LIST --games N [OPTIONS] [-- the league and time flags of petri league run]

  --hosts LIST    SSH logins, with commas between; a lone : is this machine. Each needs bash, perl and rsync
  --out DIR       The folder of the tournament or the tuning run. The same command resumes from there
  --shards N      How many slices a tournament is cut into (4 for each host)
  --send PATH     A file or folder that a bot needs and its command does not name, relative to this folder
  --games N       How many more games a league is to play
  --dir DIR       The league (petri-league)
  --batch N       Games of a league that a host plays before the next are chosen (200)
  --ssh COMMAND   In place of ssh, such as 'ssh -p 2222'
  --petri PATH    The hosts' own petri. By default this one is sent, and they need its libraries
  --json          Print the result as JSON

Example: scripts/cluster.sh --hosts left,right --out results -- new.cpp old.cpp --pairs 2000
TEXT
}

bin=$(realpath -m "${PETRI_BUILD:-$root/build}/bin")
hosts='' out='' shards='' games='' league=petri-league batch=200 ssh=ssh remote_petri='' extras=() report_flags=()
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) usage && exit 0 ;;
        --) shift && break ;;
        --json) report_flags+=("$1") && shift && continue ;;
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --hosts) hosts=${2-} ;;
        --out) out=${2-} ;;
        --shards) shards=${2-} ;;
        --send) extras+=("${2-}") ;;
        --games) games=${2-} ;;
        --dir) league=${2-} ;;
        --batch) batch=${2-} ;;
        --ssh) ssh=${2-} ;;
        --petri) remote_petri=${2-} ;;
        *) fail "expected an option or --, not '$1'; see --help" ;;
    esac
    shift 2 || fail "$1 needs a value"
done
[[ -n $hosts && (-n $out && -z $games || -z $out && -n $games) ]] || fail "give --hosts, and --out or --games; see --help"
IFS=, read -ra host_list <<<"$hosts"
for count in "${shards:=$((4 * ${#host_list[@]}))}" "${games:-1}" "$batch"; do
    [[ $count =~ ^[1-9][0-9]*$ ]] || fail "--shards, --games and --batch take positive numbers, not '$count'"
done
[[ -z $games || -f $league/league.db ]] || fail "there is no league in $league"
need_tools_for "$hosts"
[ -x "$bin/petri" ] || "$root/scripts/build.sh"

# The kit is all that a host needs: the programs, the bots' files, and a script that plays one part.
work=$(realpath -m "${out:-$league/cluster}")
kit=$work/petri-kit
mkdir -p "$work"
exec {claim}<"$work"
flock --nonblock "$claim" || fail "${out:-$league} is in use by another cluster.sh"
rm -rf "$kit" && mkdir -p "$kit/files"
trap 'rm -rf "$kit"' EXIT
[ -n "$remote_petri" ] || cp "$bin/petri" "$bin/petri-bot" "$kit"

# Sets `arguments` to the given ones, as a shell must have them among the kit's files.
pack_bots() {
    local path
    for path in "${extras[@]}"; do
        [[ $path != /* && /$path/ != */../* ]] || fail "--send takes a path inside this folder, not '$path'"
        cp -RLp --parents -- "$path" "$kit/files"
    done
    arguments=$(python3 -B "$root/scripts/cluster_files.py" "$bin/petri" "$kit/files" "$@")
}

# play_parts NAME COUNT ARGUMENTS has the hosts run petri on NAME-1 to NAME-COUNT. In ARGUMENTS, $1 is the number.
# A part travels both ways, so a retry goes on from the games that came back.
play_parts() {
    local progress=()
    [ ! -t 2 ] || progress=(--bar)
    printf 'cd petri-kit/files && exec %q %s --quiet >/dev/null\n' "${remote_petri:-../petri}" "$3" >"$kit/play"
    seq "$2" | on_hosts "$hosts" "$ssh" "$work" "${progress[@]}" --transferfile petri-kit --transferfile "$1-{}" \
        --return "$1-{}" bash petri-kit/play '{}' >&2 ||
        fail "some parts failed four times ($work/jobs.log); the same command goes on from the games that came back"
}

holds_run() { [ -n "$(compgen -G "$1/*.db" || compgen -G "$1/*.tsv")" ]; }

# play_shards COUNT COMMAND
play_shards() {
    local folder folders
    mapfile -t folders < <(seq -f 'shard-%g' "$1")
    for folder in "${folders[@]}"; do
        mkdir -p "$work/$folder"
        # This converts a shard of an earlier release. A host could not, since what it moves away would stay here.
        (cd "$work" && { ! holds_run "$folder" || "$bin/petri" merge "$folder" "$folder" --quiet; })
    done
    play_parts shard "$1" "$2 --shard \"\$1/$1\" --out \"../../shard-\$1\""
    "$bin/petri" merge "$out" "${folders[@]/#/"$out"/}" --quiet
}

spread_tournament() {
    pack_bots "$@"
    play_shards "$shards" "tournament $arguments"
    "$bin/petri" report "$out" "${report_flags[@]}"
}

spread_tuning() {
    local shard before=none after=''
    pack_bots "$@"
    while [ "$after" != "$before" ]; do
        for shard in $(seq ${#host_list[@]}); do
            (cd "$work" && { ! holds_run . || "$bin/petri" merge "shard-$shard" . --quiet; })
        done
        play_shards ${#host_list[@]} "tune $arguments"
        before=$after after=$("$bin/petri" report "$out" --json)
    done
    (cd "$kit/files" && eval "\"\$bin/petri\" tune $arguments --out \"\$work\" ${report_flags[*]}")
}

merge_batches() {
    local folder
    for folder in "$work"/batch-*; do
        [ ! -f "$folder/league.db" ] || "$bin/petri" merge "$league" "$folder" --quiet
        rm -rf "$folder"
    done
}

spread_league() {
    local round batches
    mapfile -t batches < <(seq -f 'batch-%g' ${#host_list[@]})
    pack_bots
    merge_batches # that came back to a run that was killed
    trap 'merge_batches; rm -rf "$kit"' EXIT
    while [ "$games" -gt 0 ]; do
        round=$((games < batch * ${#batches[@]} ? games : batch * ${#batches[@]}))
        "$bin/petri" league lend "${batches[@]/#/"$work"/}" --games "$round" --dir "$league" "$@"
        play_parts batch ${#batches[@]} "league run --dir \"../../batch-\$1\""
        merge_batches
        games=$((games - round - round % 2))
        echo "$((games > 0 ? games : 0)) games to go" >&2
    done
    "$bin/petri" league show --dir "$league" "${report_flags[@]}"
}

if [ -n "$games" ]; then
    spread_league "$@"
elif [ "${1-}" = tune ]; then
    spread_tuning "${@:2}"
else
    spread_tournament "$@"
fi
