#!/usr/bin/env bash
# Usage: run.sh nvim|vscode BUILD_FOLDER [NODE_OPTION...]
# Drives a real editor on a copy of workspace/. Status 77 means that the editor is not installed.
# `--test-name-pattern=TEXT` picks among the tests of VS Code.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(cd "$2" && pwd)
editors=$here/../../editors
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$here/workspace" "$scratch/shaders"

skip() { echo "skipped: needs $*" && exit 77; }

# Fills extensions/ with a shader for each extension that the server knows, by trying every word of its tables.
write_extensions() {
    mkdir "$scratch/words" "$scratch/shaders/extensions"
    cat "$here"/../../{analysis/unit/inference.cpp,analysis/source/target.*,server/project/paths.cpp} |
        grep -owE '[a-z]+' | sort -u | while read -r word; do
        printf '#version 460\nlayout(binding = 0) uniform U {\n    float in_%s;\n};\nvoid main() {}\n' "$word" \
            >"$scratch/words/known.$word"
    done
    (cd "$scratch/words" && "$build/bin/glslayout" show . | grep '^known\.' | xargs -I{} cp {} ../shaders/extensions)
    printf 'import os\n\nprintln(os.args)\n' >"$scratch/shaders/extensions/other.vsh"
    printf 'Profile: Donor\nParent: Patient\n' >"$scratch/shaders/extensions/other.fsh"
    printf 'name: nightly\nrun: make all\n' >"$scratch/shaders/extensions/other.task"
}
write_extensions

# Usage: run_nvim FOLDER TEST
run_nvim() (
    cd "$scratch/$1" && LUA_PATH="$here/?.lua;;" GLSLAYOUT_PLUGIN=$editors/nvim nvim --clean --headless \
        --cmd 'lua vim.opt.runtimepath:prepend(vim.env.GLSLAYOUT_PLUGIN)' -l "$here/$2"
)

case $1 in
nvim)
    export XDG_STATE_HOME=$scratch XDG_CACHE_HOME=$scratch PATH=$build/bin:$PATH
    nvim --clean --headless -c 'if has("nvim-0.11") | quit | else | cquit | endif' || skip "Neovim 0.11 or later"
    cp -R "$here/shared_header" "$scratch/shared_header"
    status=0
    run_nvim shaders nvim_test.lua || status=1
    run_nvim shared_header nvim_rename_test.lua || status=1
    exit $status
    ;;
vscode)
    for tool in code-server chromium node; do command -v "$tool" >/dev/null || skip "$tool"; done
    [[ -d $editors/vscode/node_modules ]] || skip "\`npm ci\` in editors/vscode"
    vsix=$("$editors/vscode/package.sh" "$build" "$scratch")
    VSIX=$vsix SCRATCH=$scratch SERVER=$build/bin/glslayout node --test-reporter=spec "${@:3}" "$here/vscode_test.mjs"
    ;;
*) exit 2 ;;
esac
