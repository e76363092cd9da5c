#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to CTest: scripts/test.sh -R Growth
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

"$root/scripts/build.sh" all
exec ctest --test-dir "$root/build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
