#!/usr/bin/env bash
# Plays a tournament's shards on SSH hosts with GNU Parallel, brings them back, and reports on them together.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=scripts/hosts.sh
source "$root/scripts/hosts.sh"

usage() {
    cat <<'TEXT'
Usage: scripts/cluster.sh --hosts HOST,HOST... --out DIR [OPTIONS] -- BOT BOT... --pairs N [flags of petri tournament]

  --hosts LIST    SSH logins; a lone : is this machine. Each needs bash, perl and rsync
  --out DIR       Where the shards are gathered. The same command resumes from there
  --shards N      How many slices (4 for each host)
  --ssh COMMAND   In place of ssh, such as 'ssh -p 2222'
  --send PATH     A file or folder that a bot needs and its command does not name, relative to this folder
  --petri PATH    The hosts' own petri. By default this one is sent, and they need its libraries
  --json          Print the report as JSON

Example: scripts/cluster.sh --hosts left,right --out results -- new.cpp old.cpp --pairs 2000
TEXT
}

bin=${PETRI_BUILD:-$root/build}/bin
hosts='' out='' shards='' ssh=ssh remote_petri='' extras=() report_flags=()
while [ "${1-}" != -- ]; do
    case ${1-} in
        -h | --help) usage && exit 0 ;;
        --json) report_flags+=("$1") && shift && continue ;;
        --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
        --hosts) hosts=${2-} ;;
        --out) out=${2-} ;;
        --shards) shards=${2-} ;;
        --ssh) ssh=${2-} ;;
        --send) extras+=("${2-}") ;;
        --petri) remote_petri=${2-} ;;
        *) fail "expected an option or --, not '${1-}'; see --help" ;;
    esac
    shift 2 || fail "$1 needs a value"
done
shift
if [ -z "$hosts" ] || [ -z "$out" ]; then fail "give --hosts and --out; see --help"; fi
IFS=, read -ra host_list <<<"$hosts"
: "${shards:=$((4 * ${#host_list[@]}))}"
[[ $shards =~ ^[1-9][0-9]*$ ]] || fail "--shards takes a positive number, not '$shards'"
need_tools_for "$hosts"
[ -x "$bin/petri" ] || "$root/scripts/build.sh"

# The kit is all that a host needs: the programs, the bots' files, and a script that plays one shard.
mkdir -p "$out"
exec {claim}<"$out"
flock --nonblock "$claim" || fail "$out is in use by another cluster.sh"
kit=$(cd "$out" && pwd)/petri-kit
rm -rf "$kit" && mkdir -p "$kit/files"
trap 'rm -rf "$kit"' EXIT
[ -n "$remote_petri" ] || cp "$bin/petri" "$bin/petri-bot" "$kit"
is_below_here() { [[ $1 != /* && /$1/ != */../* ]]; }
for path in "${extras[@]}"; do
    is_below_here "$path" || fail "--send takes a path inside this folder, not '$path'"
    cp -RLp --parents -- "$path" "$kit/files"
done
arguments=$(python3 -B "$root/scripts/cluster_files.py" "$kit/files" "$@")
{
    echo 'cd petri-kit/files || exit'
    printf 'exec %q tournament %s --quiet ' "${remote_petri:-../petri}" "$arguments"
    echo "--shard \"\$1/$shards\" --out \"../../shard-\$1\" >/dev/null"
} >"$kit/play-shard"

# A shard's folder travels both ways, so a retry or a later run goes on from the games that came back.
folders=()
for shard in $(seq "$shards"); do
    mkdir -p "$out/shard-$shard"
    folders+=("$out/shard-$shard")
done
progress=()
[ ! -t 2 ] || progress=(--bar)
seq "$shards" | on_hosts "$hosts" "$ssh" "$out" "${progress[@]}" --transferfile petri-kit --transferfile 'shard-{}' \
    --return 'shard-{}' bash petri-kit/play-shard '{}' >&2 ||
    fail "some shards failed four times ($out/jobs.log); the same command goes on from here"
"$bin/petri" report "${folders[@]}" "${report_flags[@]}"
