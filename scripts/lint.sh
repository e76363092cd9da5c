#!/usr/bin/env bash
# Runs the formatter, the linters and the type checkers over the given files and folders, or over everything.
# Example: scripts/lint.sh referee/process
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
need "${BUILD_PACKAGES[@]}" "${LINT_PACKAGES[@]}"
paths=("$@")

# check 'PATTERN' COMMAND... runs the command on the chosen files whose names match.
check() {
    local pattern=$1
    shift
    git ls-files -z --cached --others --exclude-standard -- "${paths[@]}" | { grep -zE "$pattern" || true; } |
        xargs -0 --no-run-if-empty "$@" || failed=1
}

failed=0
check '\.(h|cpp)$' clang-format-19 --dry-run --Werror
check '\.(h|cpp)$' python3 scripts/check_includes.py
check '\.py$' flake8
check '^(scripts|bot|docs|maps|referee)/.*\.py$' mypy --strict
check '\.sh$|^\.ci/run$' shellcheck --external-sources
check '(joiners|sdk|darts)/.*\.java$' javac -Xlint:all -Werror -d build/lint-classes
check 'joiners/.*\.go$' go vet
if [ $# = 0 ]; then
    [ -d node_modules ] || npm ci --no-audit --no-fund
    npm run --silent lint || failed=1
fi
cmake -S . -B build/lint -G Ninja -DPETRI_BENCHMARKS=ON --log-level=WARNING >/dev/null
python3 scripts/tidy.py build/lint "$@" || failed=1
exit $failed
