# shellcheck shell=bash
# What the boot test and the Arm test share: a Debian system in $root, and commands run in it.
# They run from the top of the repository.

fail() {
    echo "$1" >&2
    exit 2
}

# Reads RELEASE [FOLDER], and sets release, folder, root and mirror.
read_arguments() {
    release=${1:-}
    [[ $release == bookworm || $release == trixie ]] ||
        fail "Usage: sudo [MIRROR=URL] $0 bookworm|trixie [FOLDER [STORY]...]"
    ((EUID == 0)) || fail "This needs root, for the chroot."
    # shellcheck disable=SC2016
    mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [[ $mirror ]] || fail "apt knows no Debian mirror here. Name one in MIRROR."
    folder=$(realpath -m "${2:-$(mktemp -d -t "pitboard-$release-XXXX")}")
    root=$folder/root
    mkdir -p "$folder"
}

# The mounts live in a namespace of their own, so none can outlast the command.
inside() {
    local passed=() name
    for name in {http,https,no}_proxy PIP_INDEX_URL PIP_DEFAULT_TIMEOUT; do
        if [[ -n ${!name:-} ]]; then passed+=("$name=${!name}"); fi
    done
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$1/proc"; mount --rbind /dev "$1/dev"
        exec chroot "$@"' - "$root" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive \
        PIP_CERT=/etc/host-certificates.crt "${passed[@]}" "$@"
}

apt_install() {
    inside apt-get install -y --no-install-recommends "$@"
}

# Runs a slow step, unless this folder has had it with these arguments.
once() {
    local stamp
    stamp=$folder/done-$1
    [[ -e $stamp && $(<"$stamp") == "$*" ]] && return
    rm -f "$stamp"
    "$@"
    echo "$*" >"$stamp"
}

bootstrap() {
    rm -rf "$root" "$folder"/done-*
    debootstrap --arch="$1" --variant=minbase --include=ca-certificates "$release" "$root" "$mirror"
    cp "${SSL_CERT_FILE:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/host-certificates.crt"
    echo 'Acquire::https::CaInfo "/etc/host-certificates.crt";' >"$root/etc/apt/apt.conf.d/host"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/image"
    apt_install systemd-sysv python3
}

# Unpacks standard input in a folder that belongs to somebody else and that only they may read.
add_source() {
    local place=$root/home/parent/$1
    rm -rf "$place"
    mkdir -p "$place"
    tar -x -C "$place"
    chown -R 1000:1000 "$root/home/parent"
    chmod -R go= "$root/home/parent"
}

add_this_copy() {
    git ls-files -z --cached --others --exclude-standard |
        tar -c --null --ignore-failed-read --files-from - | add_source pitboard
}
