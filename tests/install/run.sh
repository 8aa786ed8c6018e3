#!/usr/bin/env bash
# Usage: run.sh archive|source|nvim|vsix BUILD_FOLDER
# Installs in one of the ways of docs/install.md, and tries the result with the checkout and its dependencies hidden.
# Status 77 means that a tool is missing.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$here/../.." && pwd)
build=$(cd "$2" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$here/workspace" "$scratch/shaders"
cd "$scratch/shaders"

skip() { echo "skipped: needs $*" && exit 77; }
fail() { echo "failed: $*" >&2 && exit 1; }
needs() { for tool; do command -v "$tool" >/dev/null || skip "$tool"; done; }

[[ -f $build/dependencies.txt ]] || skip "a build that ./dev made"
deps=$(<"$build/dependencies.txt")
"$here/hide.sh" --hide "$checkout" -- true || skip "mount namespaces, which this system does not allow"
hide=("$here/hide.sh" --hide "$checkout")
[[ $deps == system ]] || hide+=(--hide "$deps")

# An editor that is among the hidden dependencies is shown at another place.
keep_in_reach() {
    local editor
    editor=$(command -v "$1")
    "${hide[@]}" -- test -x "$editor" && return
    hide+=(--show "${editor%/bin/*}" "$scratch/editor")
    PATH=$scratch/editor/bin:$PATH
}

# Makes $repository_url from the files as they are now, whatever has been committed.
publish_checkout() {
    needs git
    unset "${!GIT_@}"
    export GIT_CONFIG_GLOBAL=/dev/null GIT_ALLOW_PROTOCOL=file
    local git=(git -C "$checkout" --git-dir="$scratch/origin.git" --work-tree=.)
    git init --quiet --bare --initial-branch=main "$scratch/origin.git"
    "${git[@]}" add --all
    "${git[@]}" -c user.name=test -c user.email= commit --quiet --message='The working tree'
    repository_url=file://$scratch/origin.git
}

# Unpacks the archive into $installed, and puts a link to the server on PATH.
install_archive() {
    cpack --config "$build/CPackConfig.cmake" -B "$scratch/dist" >/dev/null
    mkdir "$scratch/my tools" "$scratch/bin"
    tar -xzf "$scratch"/dist/glslayout-*.tar.gz -C "$scratch/my tools"
    installed=$(echo "$scratch/my tools"/glslayout-*)
    ln -s "$installed/bin/glslayout" "$scratch/bin"
    PATH=$scratch/bin:$PATH
}

probe_server() {
    PYTHONPATH=$here/../benchmark python3 -B "$here/probe.py" "${hide[@]}" -- "$1" --stdio
}

expect_licences() {
    local name
    for name in "${@:2}"; do
        grep -rqi copyright "$1/$name" || fail "no licence for $name"
    done
}

expect_self_contained() {
    expect_licences "$1/share/licenses/glslayout" glslang spirv-tools asio cli11 fmt nlohmann_json spdlog gcc
    if readelf --dynamic "$1"/bin/* | grep -E '\((RPATH|RUNPATH)\)' | grep -vF "[\$ORIGIN/../lib/glslayout]"; then
        fail "the programs look for libraries outside their folder"
    fi
}

test_archive() {
    needs python3
    install_archive
    probe_server glslayout
    expect_self_contained "$installed"
    expect_licences "$installed/share/licenses/glslayout" LICENSE
    cmp "$installed/share/glslayout/glslayout.schema.json" "$checkout/editors/glslayout.schema.json"

    local release
    release=$("${hide[@]}" -- glslayout --version)
    [[ $release =~ ^glslayout\ ([0-9.]+).*\(glslang\ [0-9.]+\)$ ]] || fail "--version gave: $release"
    [[ $installed == *-${BASH_REMATCH[1]}-linux-* ]] || fail "$installed is not named for $release"

    cmake -S "$checkout/examples/host" -B "$scratch/host" -G Ninja -DCMAKE_PREFIX_PATH="$installed"
    cmake --build "$scratch/host"
}

test_source() {
    needs python3
    publish_checkout
    git clone --quiet "$repository_url" "$scratch/clone"
    # The clone is built at the checkout's path, where ccache has seen every compile.
    local in_clone=("$here/hide.sh" --show "$scratch/clone" "$checkout")
    [[ $deps == system ]] || in_clone+=(--show "$deps" "$deps")
    GLSLAYOUT_DEPS=$deps "${in_clone[@]}" -- "$checkout/dev" install "$scratch/my prefix"
    rm -rf "$scratch/clone"
    probe_server "$scratch/my prefix/bin/glslayout"
}

test_nvim() {
    nvim --clean --headless -c 'if has("nvim-0.12") | quit | else | cquit | endif' || skip "Neovim 0.12 or later"
    publish_checkout
    install_archive
    export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state
    export XDG_CACHE_HOME=$scratch/cache
    mkdir -p "$XDG_CONFIG_HOME/nvim"
    # The lines that the manual gives.
    sed -n '/^vim\.pack\.add/,/^vim\.lsp\.enable/p' "$checkout/docs/editors.md" |
        sed "s|REPOSITORY_URL|$repository_url|" >"$XDG_CONFIG_HOME/nvim/init.lua"
    cp "$here/probe.lua" "$scratch"
    keep_in_reach nvim
    "${hide[@]}" -- nvim --headless faulty.comp -S "$scratch/probe.lua" </dev/null
}

test_vsix() {
    needs code-server chromium node
    [[ -d $checkout/editors/vscode/node_modules ]] || skip "\`npm ci\` in editors/vscode"
    local vsix release
    vsix=$("$checkout/editors/vscode/package.sh" "$build" "$scratch")
    keep_in_reach code-server
    VSIX=$vsix SCRATCH=$scratch node "$here/probe.mjs" "${hide[@]}" -- code-server

    installed=$(echo "$scratch"/extensions/glslayout.glslayout-*)
    expect_self_contained "$installed/server"
    expect_licences "$installed/licenses" vscode-languageclient vscode-jsonrpc semver minimatch
    release=$("$installed/server/bin/glslayout" --version | sed -n 's/^glslayout //p')
    [[ $vsix == */glslayout-$release-linux-* ]] || fail "editors/vscode/package.json does not have the version $release"
}

"test_$1"
