# shellcheck shell=bash
# Sourced by the cluster scripts, after packages.sh.

fail() {
    echo "${0##*/}: error: $1" >&2
    exit 2
}

need_tools_for() {
    need parallel:parallel rsync:rsync
    [[ $(parallel --version 2>&1 </dev/null) == *"GNU parallel"* ]] ||
        fail "$(command -v parallel) is not GNU Parallel, but perhaps the one of moreutils: install the package parallel"
    [[ $1 =~ ^([0-9]+/)?:$ ]] || need openssh-client:ssh
}

# on_hosts HOSTS SSH FOLDER ARGUMENT... runs GNU Parallel in FOLDER, a job at a time on each host, each in a scratch folder.
on_hosts() (
    local ssh=$2 logins login list=()
    IFS=, read -ra logins <<<"$1"
    cd "$3" || exit
    shift 3

    # To its own name for this machine, a lone colon, Parallel copies no files. So that is reached as any other host
    # is, through a stand-in for ssh. It sets SHELL as a login does: without it Parallel runs nothing, and reports success.
    trap 'rm -rf .here' EXIT
    mkdir -p .here
    cat >.here/login <<'END'
shift
[ "$1" != -- ] || shift
cd .here && SHELL=$BASH exec bash -c "$*"
END
    for login in "${logins[@]}"; do
        [[ ! $login =~ ^([0-9]+/)?:$ ]] || login="bash .here/login this-machine"
        list+=(--sshlogin "$login")
    done
    # A run's file gains games without growing, so rsync cannot go by size and date.
    parallel --plain --ssh "$ssh" "${list[@]}" --jobs 1 --retries 4 --joblog jobs.log --workdir ... --cleanup \
        --rsync-opts '-rlDzR --checksum' "$@"
)
