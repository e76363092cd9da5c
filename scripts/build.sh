#!/usr/bin/env bash
# Installs what is missing and builds build/bin/petri, build/bin/petri-bot and build/submission.cpp.
# Arguments name other CMake targets to build instead, such as `all`.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

if [[ ${1-} == -* ]]; then
    echo "Usage: scripts/build.sh [TARGET...]    Example: scripts/build.sh all"
    [[ $1 == -h || $1 == --help ]] && exit 0 || exit 2
fi

need "${BUILD_PACKAGES[@]}"
[ $# -gt 0 ] || set -- petri petri-bot submission man_page
cmake -S "$root" -B "$root/build" -DCMAKE_BUILD_TYPE=Release -DCMAKE_TARGET_MESSAGES=OFF --log-level=WARNING >/dev/null
cmake --build "$root/build" --parallel "$(nproc)" --target "$@" >&2
