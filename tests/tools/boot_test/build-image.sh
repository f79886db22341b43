#!/bin/bash
# Builds the boot test's two cards: blank.img passes for a freshly written Raspberry Pi OS Lite,
# and 1.1.img is the same with release 1.1 and its games.
# Usage: build-image.sh RELEASE FOLDER. What FOLDER has from an earlier run is not built again.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/tools/boot_test/chroot.sh

RELEASE_1_1=4abafc9
GUEST=tests/tools/boot_test/guest

add_kernel() {
    apt_install linux-image-amd64 udev kmod procps python3-evdev kbd systemd-timesyncd
    inside bash -c "$(<tests/tools/boot_test/build-gpio-sim.sh)"
}

# Built from its source, and put where Raspberry Pi OS has it.
add_lgpio() {
    apt_install python3-venv gcc python3-dev swig
    inside python3 -m venv /tmp/pip
    inside env PYPI=1 CFLAGS="-std=gnu11 -Wno-error=incompatible-pointer-types" /tmp/pip/bin/pip \
        install --upgrade --no-binary lgpio --target /usr/lib/python3/dist-packages lgpio==0.2.2.0
    inside apt-get purge -y --autoremove gcc python3-dev swig
    rm -r "$root/tmp/pip"
}

# Raspberry Pi OS has cloud-init from Trixie on. Mesa would take many emulated minutes to unpack,
# so it is here already. The installer in the guest still has the voices and the mixer to fetch.
add_system() {
    echo "deb $mirror $release main contrib non-free" >"$root/etc/apt/sources.list"
    inside apt-get update
    apt_install console-setup-linux dosfstools netplan.io network-manager polkitd \
        libgl1-mesa-dri libegl1 libgles2 libgl1 libgbm1
    if [[ $release == trixie ]]; then apt_install cloud-init; fi
    inside apt-get clean
}

add_guest_files() {
    cp -R "$GUEST/." "$root"
    inside systemctl enable agent.service be-a-pi.service slow-network.service userconfig.service
    # machine.py leads these addresses to the servers, and the guest can reach nothing else.
    printf '%s\n' '127.0.0.1 localhost pitboard' "10.0.2.100 $(cut -d/ -f3 <<<"${mirror}" | cut -d: -f1)" \
        '10.0.2.101 pypi.org' '10.0.2.102 files.pythonhosted.org' >"$root/etc/hosts"
    : >"$root/etc/resolv.conf"
    echo "$mirror" >"$folder/mirror"
    inside systemd-machine-id-setup
}

# A partition table, FAT from 4 MiB on, and ext4 from 132 MiB on.
write_card() {
    local card=$folder/$1.img boot=$folder/bootfs
    rm -rf "$card" "$boot"
    mv "$root/boot/firmware" "$boot"
    mkdir "$root/boot/firmware"
    truncate --size 5G "$card"
    printf '%s\n' 4M,128M,c 132M,,83 | sfdisk --quiet "$card"
    mkfs.vfat -F 32 -s 1 -n bootfs --offset 8192 "$card" $((128 * 1024))
    mcopy -i "$card@@4M" "$boot"/* ::
    mke2fs -qF -t ext4 -E offset=$((132 << 20)),lazy_itable_init=0,lazy_journal_init=0 \
        -d "$root" "$card" 4G
}

# The argument of these two is what they depend on.
write_blank_card() {
    add_guest_files
    write_card blank
}

write_card_with_1_1() {
    local blank=$root root=$folder/root-1.1
    rm -rf "$root" "$folder/1.1-used.img"
    cp --archive "$blank" "$root"
    cp -R "$GUEST/boot" "$root"
    git archive "$RELEASE_1_1" | add_source pitboard
    inside /home/parent/pitboard/install.sh
    cp -R tests/released/1.1/{boards,games.db,settings.json} "$root/var/lib/pitboard"
    cp tests/released/1.1/pitboard.toml "$root/etc/pitboard"
    inside chown -R pitboard: /var/lib/pitboard /etc/pitboard
    write_card 1.1
    rm -rf "$root"
}

read_arguments "$@"
once bootstrap amd64
once add_kernel
once add_lgpio
once add_system
guest_files=$(find "$GUEST" -type f ! -name '*.pyc' | sort | xargs cat | cksum)
once write_blank_card "$guest_files"
once write_card_with_1_1 "$guest_files"
