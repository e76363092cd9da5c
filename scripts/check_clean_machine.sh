#!/usr/bin/env bash
# Runs the README's two commands as a newcomer would: in a bare Debian, as an ordinary user with sudo, from a path
# with a space in it. Then it deletes the clone, and uses an installed copy and the package.
# It checks the last commit, and needs root. Debian comes from this machine's own apt sources.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# In a mount namespace of its own, nothing that is mounted below can outlive the script.
[ "${1-}" = --inside ] || {
    need debootstrap:debootstrap git:git
    system=$(mktemp -d)
    trap 'as_root rm -rf --one-file-system "$system"' EXIT
    git -C "$root" bundle create --quiet "$system/petri.bundle" HEAD
    as_root unshare --mount "$root/scripts/check_clean_machine.sh" --inside "$system"
    exit
}

system=$2
chmod 755 "$system"
# shellcheck disable=SC2016  # these are apt's variables
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Created-By: Packages' | sed -n 1p)
debootstrap --variant=minbase --include=sudo,ca-certificates,git bookworm "$system" "$mirror" >/dev/null
apt-config dump Acquire::http Acquire::https >"$system/etc/apt/apt.conf.d/90host"
mount -t proc proc "$system/proc"
mount --rbind /dev "$system/dev"
chroot "$system" useradd --create-home newcomer
echo 'newcomer ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/newcomer"
cat >"$system/newcomer.sh" <<'END'
set -ex
git clone --quiet /petri.bundle origin
git clone --quiet "file://$PWD/origin" "my bots/petri"
cd "my bots/petri"
scripts/play.sh
scripts/test.sh

cmake --install build --prefix ~/"my tools" >/dev/null
sudo apt-get install -y -qq --no-install-recommends dpkg-dev file >/dev/null
cpack -G DEB --config build/CPackConfig.cmake -B ~
cd && rm -rf origin "my bots"
sudo apt-get install -y -qq --no-install-recommends ./petri_*.deb >/dev/null
for prefix in ~/"my tools" /usr; do
    petri=$prefix/bin/petri
    "$petri" --version
    "$petri" match search dijkstra --turn-ms 0 --html game.html --json
    "$petri" scenario "$prefix/share/petri/maps/lobby"
    "$petri" solve immune "$prefix/share/petri/maps/immune/skirmish.txt"
    "$petri" submission >submission.cpp
    test -s submission.cpp && test -s game.html && rm submission.cpp game.html || exit
done
END
chroot "$system" su --login newcomer --command 'bash /newcomer.sh' </dev/null
echo "A newcomer can play a game, pass the tests and install Petri."
