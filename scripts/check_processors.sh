#!/usr/bin/env bash
# Runs the tests under qemu-user on processors that this x86-64 machine is not: one without AVX2, and Arm.
# For Arm it cross-builds in build/arm, and has apt install Debian's arm64 libraries beside this machine's own.
# Usage: scripts/check_processors.sh [no-avx2] [arm]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
need "${BUILD_PACKAGES[@]}" qemu-user:qemu-aarch64
emulated=$(mktemp -d)
trap 'rm -rf "$emulated"' EXIT
failed=()

# The other files are about this machine's own tools and limits, or would take too long under emulation.
END_TO_END=(test_match test_replay test_replay_codingame test_replay_terminal test_scenario test_solve test_tournament)

# test_under BUILD EMULATOR...
test_under() {
    local build=$1 program tests
    shift
    for tests in "$build"/tests/*_tests; do
        # The trainer is built for the very processor that builds it.
        [[ $build != build || $tests != */training_tests ]] || continue
        "$@" "$tests" --gtest_brief=1 || failed+=("$tests")
    done
    # petri starts the petri-bot beside it, so both are there as scripts that start the emulator.
    mkdir -p "$emulated/bin"
    for program in petri petri-bot; do
        cp "$build/bin/$program" "$emulated/bin/$program.emulated"
        printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$*" "$emulated/bin/$program.emulated" >"$emulated/bin/$program"
        chmod +x "$emulated/bin/$program"
    done
    (cd tests/end_to_end && PETRI_BUILD=$emulated python3 -B -m unittest "${END_TO_END[@]}") || failed+=("$1")
}

check_without_avx2() {
    local emulator=(qemu-x86_64 -cpu qemu64)  # the first x86-64: no SSE4 or POPCNT either
    scripts/build.sh all
    test_under build "${emulator[@]}"
    # petri must build a submission without AVX2 here. What it builds would run outside the emulator, so start it apart.
    XDG_CACHE_HOME=$emulated "$emulated/bin/petri" match build/submission.cpp wait --league 1 --log "$emulated/game.json" \
        --turn-ms 0 --first-turn-ms 0 >/dev/null
    build/bin/petri replay "$emulated/game.json" --input 0 --turn 3 |
        "${emulator[@]}" "$emulated"/petri/*/bot --evals 100 || failed+=(submission)
}

check_arm() {
    local libraries=/usr/lib/aarch64-linux-gnu
    if ! dpkg --print-foreign-architectures | grep -qx arm64; then
        agreed "Debian's arm64 architecture"
        as_root dpkg --add-architecture arm64
    fi
    need g++-aarch64-linux-gnu:aarch64-linux-gnu-g++ libspdlog-dev:arm64:$libraries/libspdlog.so \
        nettle-dev:arm64:$libraries/libnettle.so libgmock-dev:arm64:$libraries/libgmock.a \
        librapidcheck-dev:arm64:$libraries/librapidcheck.a libicu-dev:arm64:$libraries/libicuuc.so \
        libcpp-httplib-dev:arm64:$libraries/libcpp-httplib.so libsqlitecpp-dev:arm64:$libraries/libSQLiteCpp.a
    PKG_CONFIG_PATH=$libraries/pkgconfig \
        cmake -B build/arm -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DPETRI_WERROR=ON \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64 --log-level=WARNING
    cmake --build build/arm --parallel "$(nproc)"
    test_under build/arm qemu-aarch64
}

[ $# -gt 0 ] || set -- no-avx2 arm
for processor in "$@"; do
    case $processor in
        no-avx2) check_without_avx2 ;;
        arm) check_arm ;;
        *) echo "Usage: scripts/check_processors.sh [no-avx2] [arm]" >&2 && exit 2 ;;
    esac
done
[ ${#failed[@]} = 0 ] || { echo "These failed: ${failed[*]}" >&2 && exit 1; }
echo "The tests pass on: $*"
