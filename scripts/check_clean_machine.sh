#!/usr/bin/env bash
# Runs the README's two commands as a newcomer would: in a bare Debian, as an ordinary user with sudo, from a path
# with a space in it. It checks the last commit, and needs root. Debian comes from this machine's own apt sources.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# In a mount namespace of its own, nothing that is mounted below can outlive the script.
[ "${1-}" = --inside ] || {
    need debootstrap:debootstrap git:git
    system=$(mktemp -d)
    trap 'as_root rm -rf --one-file-system "$system"' EXIT
    git -C "$root" archive --prefix='my bots/petri/' HEAD >"$system/petri.tar"
    as_root unshare --mount "$root/scripts/check_clean_machine.sh" --inside "$system"
    exit
}

system=$2
chmod 755 "$system"
# shellcheck disable=SC2016  # these are apt's variables
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Created-By: Packages' | sed -n 1p)
debootstrap --variant=minbase --include=sudo,ca-certificates bookworm "$system" "$mirror" >/dev/null
apt-config dump Acquire::http Acquire::https >"$system/etc/apt/apt.conf.d/90host"
mount -t proc proc "$system/proc"
mount --rbind /dev "$system/dev"
chroot "$system" useradd --create-home newcomer
echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/newcomer"
chroot "$system" su --login newcomer --command \
    'tar -xf /petri.tar && cd "my bots/petri" && scripts/play.sh && scripts/test.sh' </dev/null
echo "A newcomer can play a game and pass the tests."
