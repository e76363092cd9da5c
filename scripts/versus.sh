#!/usr/bin/env bash
# Plays the working tree's bot against an earlier commit's. Both are built as CodinGame builds them.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if [[ ${1--} == -* ]]; then
    echo "Usage: scripts/versus.sh COMMIT ['ARGUMENTS FOR BOTH BOTS'] [flags of petri tournament]"
    echo "Example: scripts/versus.sh HEAD~1 '--evals 1000' --sprt 0,10"
    [[ ${1-} == -h || ${1-} == --help ]] && exit 0 || exit 2
fi
if ! commit=$(git -C "$root" rev-parse --quiet --verify --short "$1^{commit}"); then
    echo "versus.sh: error: '$1' is not a commit" >&2
    exit 2
fi
shift
bot_arguments=''
if [[ ${1-} =~ ^--(ms|evals)([\ =]|$) && $1 == *[\ =]* ]]; then
    bot_arguments=$1
    shift
fi

build=${PETRI_BUILD:-$root/build}
[ -n "${PETRI_BUILD-}" ] || "$root/scripts/build.sh"
earlier=$build/versions/$commit.cpp
if [ ! -e "$earlier" ]; then
    checkout=$(mktemp -d)
    trap 'rm -rf "$checkout"' EXIT
    git -C "$root" archive "$commit" bot shared scripts | tar -x -C "$checkout"
    PETRI_BUILD=$build python3 "$checkout/scripts/amalgamate.py" -o "$earlier"
fi
"$build/bin/petri" tournament "${build@Q}/submission.cpp $bot_arguments" "${earlier@Q} $bot_arguments" "$@"
