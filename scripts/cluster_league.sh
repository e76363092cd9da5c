#!/usr/bin/env bash
# Plays a league's games on SSH hosts with GNU Parallel, in rounds: lend, play, merge.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/hosts.sh
source "$root/scripts/hosts.sh"

usage() {
    cat <<'TEXT'
Usage: scripts/cluster_league.sh --hosts HOST,HOST... --games N [OPTIONS] [-- the league and time flags of petri league run]

  --hosts LIST    SSH logins; a lone : is this machine. Each needs bash, perl, rsync and the bots' compilers
  --games N       How many more to play, in whole pairs
  --dir DIR       The league (petri-league)
  --batch N       Games that a host plays before the next are chosen (200)
  --ssh COMMAND   In place of ssh, such as 'ssh -p 2222'
  --petri PATH    The hosts' own petri. By default this one is sent, and they need its libraries

Example: scripts/cluster_league.sh --hosts left,right --games 20000
TEXT
}

petri=${PETRI_BUILD:-$root/build}/bin/petri
hosts='' games='' league=petri-league batch=200 ssh=ssh remote_petri=''
while [ $# -gt 0 ]; do
    case $1 in
        -h | --help) usage && exit 0 ;;
        --) shift && break ;;
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --hosts) hosts=${2-} ;;
        --games) games=${2-} ;;
        --dir) league=${2-} ;;
        --batch) batch=${2-} ;;
        --ssh) ssh=${2-} ;;
        --petri) remote_petri=${2-} ;;
        *) fail "expected an option or --, not '$1'; see --help" ;;
    esac
    shift 2 || fail "$1 needs a value"
done
[ -n "$hosts" ] || fail "give --hosts and --games; see --help"
[[ $games =~ ^[1-9][0-9]*$ && $batch =~ ^[1-9][0-9]*$ ]] || fail "--games and --batch take positive numbers"
need_tools_for "$hosts"
[ -x "$petri" ] || "$root/scripts/build.sh"
[ -f "$league/league.db" ] || fail "there is no league in $league"

work=$(cd "$league" && pwd)/cluster
mkdir -p "$work"
exec {claim}<"$work"
flock --nonblock "$claim" || fail "$league is in use by another cluster_league.sh"

# This also takes in what came back to a run that was killed.
merge_batches() {
    local folder
    for folder in "$work"/batch-*; do
        [ ! -f "$folder/league.db" ] || "$petri" league merge "$folder" --dir "$league" --quiet
        rm -rf "$folder"
    done
}
merge_batches
trap 'merge_batches; rm -rf "$work/kit"' EXIT

mkdir -p "$work/kit"
[ -n "$remote_petri" ] || cp "$petri" "$work/kit"
# shellcheck disable=SC2016  # the host expands it
printf 'exec %q league run --quiet --dir "$1" >/dev/null\n' "${remote_petri:-kit/petri}" >"$work/kit/play-batch"

IFS=, read -ra host_list <<<"$hosts"
mapfile -t batches < <(seq -f 'batch-%g' ${#host_list[@]})
while [ "$games" -gt 0 ]; do
    round=$((games < batch * ${#batches[@]} ? games : batch * ${#batches[@]}))
    "$petri" league lend "${batches[@]/#/"$work"/}" --games "$round" --dir "$league" "$@"
    printf '%s\n' "${batches[@]}" |
        on_hosts "$hosts" "$ssh" "$work" --transferfile kit --transferfile '{}' --return '{}' bash kit/play-batch '{}' >&2 ||
        fail "some batches failed four times ($work/jobs.log); the games that came back are kept"
    merge_batches
    games=$((games - round - round % 2))
    echo "$((games > 0 ? games : 0)) games to go" >&2
done
"$petri" league show --dir "$league"
