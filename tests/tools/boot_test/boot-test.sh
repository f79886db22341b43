#!/bin/bash
# Installs this copy on a Debian card in QEMU, as a parent would, and plays. See docs/testing.md.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/tools/boot_test/chroot.sh

read_arguments "$@"
for tool in debootstrap mcopy mke2fs mkfs.exfat mkfs.vfat nc qemu-system-x86_64 sfdisk; do
    command -v "$tool" >/dev/null || fail "Run: apt install debootstrap dosfstools e2fsprogs \
exfatprogs fdisk mtools netcat-openbsd qemu-system-x86"
done

echo "Building in $folder, which also gets the logs and the screendumps."
tests/tools/boot_test/build-image.sh "$release" "$folder" >"$folder/build.log" 2>&1 ||
    fail "$(tail "$folder/build.log")"
"${PYTHON:-.venv/bin/python}" -m tests.tools.boot_test.stories "$release" "$folder" "${@:3}"
echo "Debian $release passed the boot test in $((SECONDS / 60)) minutes."
