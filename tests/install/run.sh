#!/usr/bin/env bash
# Usage: run.sh archive|source|nvim|vsix|hook|workflow BUILD_FOLDER
# Installs in one of the ways of docs/install.md or docs/ci.md, and tries the result with the checkout and its
# dependencies hidden. Status 77 means that a tool is missing.
set -euo pipefail

build=$(cd "$2" && pwd)
# shellcheck source=tests/install/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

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

isolate_git() {
    unset "${!GIT_@}"
    export GIT_CONFIG_GLOBAL=$scratch/gitconfig GIT_ALLOW_PROTOCOL=file
    git config --global user.name test
    git config --global user.email ''
}

# Makes $repository_url from the files as they are now, whatever has been committed.
publish_checkout() {
    needs git
    isolate_git
    local git=(git -C "$checkout" --git-dir="$scratch/origin.git" --work-tree=.)
    git init --quiet --bare --initial-branch=main "$scratch/origin.git"
    "${git[@]}" add --all
    "${git[@]}" commit --quiet --message='The working tree'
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

expect_self_contained() {
    expect_licences "$1/share/licenses/glslayout" glslang spirv-tools asio cli11 fmt nlohmann_json spdlog gcc
    if readelf --dynamic "$1"/bin/* | grep -E '\((RPATH|RUNPATH)\)' | grep -vF "[\$ORIGIN/../lib/glslayout]"; then
        fail "the programs look for libraries outside their folder"
    fi
}

test_archive() {
    needs python3
    install_archive
    probe_server -- "${hide[@]}" -- glslayout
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
    probe_server -- "${hide[@]}" -- "$scratch/my prefix/bin/glslayout"
}

test_nvim() {
    nvim --clean --headless -c 'if has("nvim-0.12") | quit | else | cquit | endif' || skip "Neovim 0.12 or later"
    publish_checkout
    install_archive
    export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state
    export XDG_CACHE_HOME=$scratch/cache
    mkdir -p "$XDG_CONFIG_HOME/nvim"
    # The lines that the manual gives, and the clone that they name.
    sed -n '/^vim\.pack\.add/,/^vim\.lsp\.enable/p' "$checkout/docs/editors.md" >"$XDG_CONFIG_HOME/nvim/init.lua"
    export HOME=$scratch/home
    git clone --quiet "$repository_url" "$HOME/src/glslayout"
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

# The YAML of docs/ci.md that starts with this line.
recipe() {
    sed -n "/^$1\$/,/^\`\`\`/p" "$checkout/docs/ci.md" | sed '$d'
}

commit() { git add --all && git commit --quiet --message="$1"; }

# Starts a repository with a shader and a host struct that agree.
start_project() {
    mkdir "$scratch/my game"
    cd "$scratch/my game"
    git init --quiet
    printf '%s\n' '#version 460' 'layout(binding = 0) uniform Air { vec3 wind; float haze, heat, mist; };' \
        'void main() { vec3 drift = haze * wind; }' >air.comp
    echo 'struct Air { float wind[3], haze, heat, mist; };' >air.hpp
    echo 'int main() {}' >main.cpp
}

try_hook() {
    start_project
    cat >.pre-commit-config.yaml
    pre-commit install
    expect 0 "glslayout check" Passed -- commit "Start"
    sed -i 's/float wind/float rain; &/' air.hpp
    expect 1 Failed air.comp:2: "[host-mismatch]" -- commit "Change only the host"
    cd "$scratch"
    rm -rf "my game"
}

test_hook() {
    needs pre-commit
    publish_checkout
    install_archive
    export PRE_COMMIT_HOME=$scratch/cache
    try_hook < <(recipe repos:)
    try_hook <<<"repos: [{repo: '$repository_url', rev: $(git -C "$scratch/origin.git" rev-parse main), hooks: [id: glslayout]}]"
}

# Runs the script of the workflow's step of this name, as GitHub does.
run_step() {
    recipe 'name: Shaders' | sed -n "/- name: $1/,/^      - /p" | sed -n '/run: |/,$s/^          //p' >"$scratch/step.sh"
    [[ -s $scratch/step.sh ]] || fail "the workflow has no step $1"
    "${hide[@]}" -- bash -e "$scratch/step.sh"
}

test_workflow() {
    needs curl git
    isolate_git
    cpack --config "$build/CPackConfig.cmake" -B "$scratch/dist" >/dev/null
    export RUNNER_TEMP=$scratch GITHUB_PATH=$scratch/path GITHUB_STEP_SUMMARY=$scratch/summary
    ARCHIVE=file://$(echo "$scratch"/dist/glslayout-*.tar.gz) run_step Install
    PATH=$(<"$GITHUB_PATH"):$PATH

    start_project
    commit "Start"
    git update-ref refs/remotes/origin/main HEAD
    expect 0 -- run_step Check
    sed -i 's/vec3 wind;/float rain; &/' air.comp
    commit "Change only the shader"
    GITHUB_BASE_REF=main expect 0 -- run_step List
    grep -q 'wind.*16' "$GITHUB_STEP_SUMMARY" || fail "the summary is: $(<"$GITHUB_STEP_SUMMARY")"
    expect 1 "[host-mismatch]" -- run_step Check
    grep -q '"ruleId": *"host-mismatch"' glslayout.sarif || fail "the SARIF log lacks the mismatch"
}

"test_$1"
