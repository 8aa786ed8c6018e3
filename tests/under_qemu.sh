#!/usr/bin/env bash
# Usage: under_qemu.sh COMMAND...
# Runs a command in a namespace of its own in which Arm64 programs start through qemu-user, as the children that the
# tests start must. No other process sees a change. It needs Linux 6.7 or later.
set -euo pipefail

if [[ $1 != --inside ]]; then
    exec unshare --map-root-user --mount "$BASH" "${BASH_SOURCE[0]}" --inside "$@"
fi
shift

# The start of an ELF file for Arm64, and the bits of it that count.
magic='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
mount --no-mtab --types binfmt_misc formats /proc/sys/fs/binfmt_misc
echo ":arm64:M::$magic:$mask:$(command -v qemu-aarch64):" >/proc/sys/fs/binfmt_misc/register
QEMU_LD_PREFIX=/usr/aarch64-linux-gnu exec "$@"
