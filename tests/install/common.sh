# shellcheck shell=bash
# What the install tests share. It leaves them in a copy of workspace/, with $checkout, $scratch and $here set.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck disable=SC2034
checkout=$(cd "$here/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$here/workspace" "$scratch/shaders"
cd "$scratch/shaders" || exit

skip() { echo "skipped: needs $*" && exit 77; }
fail() { echo "failed: $*" >&2 && exit 1; }
needs() { for tool; do command -v "$tool" >/dev/null || skip "$tool"; done; }

# Usage: expect STATUS TEXT... -- COMMAND...
# Runs a command, which must end with that status and print each text.
expect() {
    local wanted=$1 texts=() text output status=0
    while shift && [[ $1 != -- ]]; do texts+=("$1"); done
    output=$("${@:2}" 2>&1) || status=$?
    ((status == wanted)) || fail "${*:2} gave the status $status, and: $output"
    for text in "${texts[@]}"; do
        [[ $output == *"$text"* ]] || fail "${*:2} did not say \"$text\", but: $output"
    done
}

expect_licences() {
    local name
    for name in "${@:2}"; do
        grep -rqi copyright "$1/$name" || fail "no licence for $name"
    done
}

probe_server() {
    PYTHONPATH=$here/../benchmark python3 -B "$here/probe.py" "$@" --stdio
}
