#!/usr/bin/env bash
# Usage: run.sh nvim|vscode BUILD_FOLDER
# Drives a real editor on a copy of workspace/. Status 77 means that the editor is not installed.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(cd "$2" && pwd)
editors=$here/../../editors
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$here/workspace" "$scratch/shaders"

skip() { echo "skipped: needs $*" && exit 77; }

case $1 in
nvim)
    export XDG_STATE_HOME=$scratch XDG_CACHE_HOME=$scratch PATH=$build/bin:$PATH
    nvim --clean --headless -c 'if has("nvim-0.11") | quit | else | cquit | endif' || skip "Neovim 0.11 or later"
    cp -R "$here/shared_header" "$scratch/shared_header"
    cd "$scratch/shaders"
    GLSLAYOUT_PLUGIN=$editors/nvim nvim --clean --headless \
        --cmd 'lua vim.opt.runtimepath:prepend(vim.env.GLSLAYOUT_PLUGIN)' -l "$here/nvim_test.lua"
    ;;
vscode)
    for tool in code-server chromium node; do command -v "$tool" >/dev/null || skip "$tool"; done
    [[ -d $editors/vscode/node_modules ]] || skip "\`npm ci\` in editors/vscode"
    vsix=$("$editors/vscode/package.sh" "$build" "$scratch")
    VSIX=$vsix SCRATCH=$scratch node --test-reporter=spec "$here/vscode_test.mjs"
    ;;
*) exit 2 ;;
esac
