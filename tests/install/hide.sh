#!/usr/bin/env bash
# Usage: hide.sh [--hide FOLDER | --show FOLDER PLACE]... -- COMMAND...
# Runs a command in a mount namespace of its own, where each hidden folder is empty and each shown one is at PLACE,
# which may lie in a hidden one. No other process sees a change.
set -euo pipefail

if [[ $1 != --inside ]]; then
    exec unshare --map-root-user --mount "$BASH" "${BASH_SOURCE[0]}" --inside "$@"
fi
shift

# A shown folder is opened before anything is hidden, since it may be among the hidden.
hidden=() shown=() places=()
while [[ $1 != -- ]]; do
    case $1 in
    --hide) hidden+=("$2") && shift 2 ;;
    --show) exec {folder}<"$2" && shown+=("$folder") places+=("$3") && shift 3 ;;
    *) exit 2 ;;
    esac
done
shift

for folder in "${hidden[@]}"; do
    [[ ! -d $folder ]] || mount --no-mtab --types tmpfs hidden "$folder"
done
for i in "${!shown[@]}"; do
    mkdir -p "${places[i]}"
    mount --no-mtab --no-canonicalize --bind "/proc/self/fd/${shown[i]}" "${places[i]}"
done
unset LD_LIBRARY_PATH
exec "$@"
