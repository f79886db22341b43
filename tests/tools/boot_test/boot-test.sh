#!/bin/bash
# Upgrades release 1.0 to this copy in a Debian image in QEMU, and plays. See docs/testing.md.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source tests/tools/boot_test/chroot.sh

read_arguments "$@"
for tool in debootstrap mke2fs qemu-system-x86_64; do
    command -v "$tool" >/dev/null || fail "Run: apt install debootstrap e2fsprogs qemu-system-x86"
done

echo "Building in $folder, which also gets the logs and the screendumps."
tests/tools/boot_test/build-image.sh "$release" "$folder" >"$folder/build.log" 2>&1 ||
    fail "$(tail "$folder/build.log")"
"${PYTHON:-.venv/bin/python}" -m tests.tools.boot_test.boot_checks "$folder"
echo "Debian $release passed the boot test in $((SECONDS / 60)) minutes."
