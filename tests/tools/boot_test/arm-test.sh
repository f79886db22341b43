#!/bin/bash
# Installs this copy on Debian for arm64, under QEMU's user emulation, and plays. See docs/testing.md.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/tools/boot_test/chroot.sh

read_arguments "$@"
if ! command -v debootstrap >/dev/null || [[ ! -e /proc/sys/fs/binfmt_misc/qemu-aarch64 ]]; then
    fail "Run: apt install debootstrap qemu-user-static binfmt-support"
fi

as_the_service() {
    inside runuser -u pitboard -- env -C / HOME=/tmp SDL_AUDIODRIVER=dummy "$@"
}

once bootstrap arm64
add_this_copy
inside /home/parent/pitboard/install.sh
inside find /var/lib/pitboard -type f -delete
[[ $(inside /opt/pitboard/current/bin/python -c 'import os; print(os.uname().machine)') == aarch64 ]]
as_the_service pitboard doctor
as_the_service SDL_VIDEODRIVER=offscreen /opt/pitboard/current/bin/python - \
    <tests/tools/boot_test/play_on_arm.py
as_the_service sh -c 'pitboard export >/tmp/game.json && pitboard replay /tmp/game.json'
as_the_service pitboard simulate ludo --games 3
echo "Debian $release on arm64 installed Pitboard and played, in $((SECONDS / 60)) minutes."
