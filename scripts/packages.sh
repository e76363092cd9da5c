# shellcheck shell=bash
# Sourced by the other scripts. `need PACKAGE:PROOF...` installs each Debian package whose proof is missing.
# A proof is a command, a /path, a <header>, or a python module as @name.

is_present() {
    case $1 in
        \<*) [ -e "/usr/include/${1:1:-1}" ] || echo "#include $1" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1 ;;
        /*) [ -e "$1" ] ;;
        @*) python3 -c "import ${1:1}" 2>/dev/null || /usr/bin/python3 -c "import ${1:1}" 2>/dev/null ;;
        *) command -v "$1" >/dev/null || [ -x "/usr/sbin/$1" ] ;;
    esac
}

# Prints the packages that are missing, one a line.
missing_packages() {
    local entry
    for entry in "$@"; do
        is_present "${entry##*:}" || echo "${entry%:*}"
    done
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and sudo is not installed: $*" >&2
        return 2
    fi
}

agreed() {
    local answer
    [ -t 0 ] || return 0
    read -r -p "Install $*? [Y/n] " answer
    [[ $answer =~ ^([Yy].*)?$ ]]
}

# Installs what is missing, as far as this system's apt offers it.
install_missing() {
    local missing offered=() package
    mapfile -t missing < <(missing_packages "$@")
    [ ${#missing[@]} -gt 0 ] || return 0
    if command -v apt-get >/dev/null && agreed "${missing[@]}"; then
        echo "Installing ${missing[*]}" >&2
        as_root apt-get update -qq >&2 || true
        for package in "${missing[@]}"; do
            if apt-get --simulate install "$package" >/dev/null 2>&1; then
                offered+=("$package")
            fi
        done
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${offered[@]}" >&2 </dev/null || true
    fi
}

# An entry that begins with ? is wanted, but the work can go on without it.
need() {
    local entry required=() missing
    install_missing "${@#\?}"
    for entry in "$@"; do
        if [[ $entry != \?* ]]; then
            required+=("$entry")
        elif ! is_present "${entry##*:}"; then
            entry=${entry%:*}
            echo "Going on without ${entry#\?}." >&2
        fi
    done
    missing=$(missing_packages "${required[@]}" | tr '\n' ' ')
    [ -n "$missing" ] || return 0
    echo "Install these, then run this again (the names are Debian's): $missing" >&2
    exit 2
}

# shellcheck disable=SC2034  # used by the scripts that source this
BUILD_PACKAGES=(
    g++:c++ make:make cmake:cmake python3:python3 '?g++-11:g++-11'
    'nlohmann-json3-dev:<nlohmann/json.hpp>' 'libspdlog-dev:<spdlog/spdlog.h>' 'libfmt-dev:<fmt/core.h>'
    'libcli11-dev:<CLI/CLI.hpp>' 'nettle-dev:<nettle/sha1.h>' 'libeigen3-dev:<eigen3/Eigen/Core>'
    'libicu-dev:<unicode/ucnv.h>' 'libcpp-httplib-dev:<httplib.h>' pkgconf:pkg-config esbuild:esbuild
    'libsqlite3-dev:<sqlite3.h>' 'libsqlitecpp-dev:<SQLiteCpp/Database.h>'
    'libgtest-dev:<gtest/gtest.h>' 'libgmock-dev:<gmock/gmock.h>' 'librapidcheck-dev:<rapidcheck.h>'
)
# shellcheck disable=SC2034
LINT_PACKAGES=(
    clang-format-19:clang-format-19 clang-tidy-19:clang-tidy-19 mypy:mypy flake8:flake8 shellcheck:shellcheck
    git:git ninja-build:ninja npm:npm default-jdk-headless:javac golang-go:go 'libbenchmark-dev:<benchmark/benchmark.h>'
)
