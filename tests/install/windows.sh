#!/usr/bin/env bash
# Usage: windows.sh zip|vsix BUILD_FOLDER
# Unpacks a package for Windows on the drive C: of the Wine that tests/under_wine.sh has set up, and tries it there.
# Status 77 means that a tool is missing.
set -euo pipefail

build=$(cd "$2" && pwd)
# shellcheck source=tests/install/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

[[ -n ${WINEPREFIX:-} ]] || skip tests/under_wine.sh
home=$WINEPREFIX/drive_c/users/Zoë\ $1
rm -rf "$home"
mkdir -p "$home/my tools"
mv "$PWD" "$home/été 2"
cd "$home/été 2"
windows_folder="C:\\users\\Zoë $1\\été 2"
shader_uri="file:///c%3A/users/Zo%C3%AB%20$1/%C3%A9t%C3%A9%202/faulty.comp"

unpack() { (cd "$home/my tools" && cmake -E tar xf "$1"); }

try_programs() {
    local installed=$1 glslayout=(wine "$1/bin/glslayout.exe")
    expect_licences "$installed/share/licenses/glslayout" glslang spirv-tools spirv-headers asio cli11 fmt nlohmann_json \
        spdlog gcc mingw-w64
    if x86_64-w64-mingw32-objdump --private-headers "$installed"/bin/*.exe | grep -iE 'DLL Name: lib'; then
        fail "the programs need libraries that Windows does not have"
    fi
    expect 0 "(glslang 15." -- "${glslayout[@]}" --version
    probe_server --windows-uri "$shader_uri" -- "${glslayout[@]}"

    echo '// It fills no block.' >weather.hpp
    expect 1 "faulty.comp:12:" missing "[glslang]" "[cast-head-mismatch]" "tide.rs:4:" "[host-mismatch]" -- \
        "${glslayout[@]}" check "$windows_folder"

    mkdir "en-tête"
    printf 'struct Mote { float age; vec3 place; };\r\n' >"en-tête/côte à côte.glsl"
    printf '%s\r\n' '#version 460' '#extension GL_GOOGLE_include_directive : require' '#include "côte à côte.glsl"' \
        'layout(binding = 0) buffer Swarm { uint alive; Mote motes[]; }; // né' 'void main() { alive = 0; }' >nuée.comp
    local include=(-I "$windows_folder\\en-tête")
    expect 0 "OpMemberDecorate %Mote 1 Offset 16" -- "${glslayout[@]}" show --format spirv "${include[@]}" nuée.comp
    expect 0 "fixed ./nuée.comp" -- "${glslayout[@]}" check --fix "${include[@]}" .\\nuée.comp
    grep -q $'uint alive; .* _pad0.* Mote motes.*né\r$' nuée.comp || fail "--fix left: $(<nuée.comp)"
}

test_zip() {
    cpack --config "$build/CPackConfig.cmake" -B "$scratch/dist" >/dev/null
    unpack "$scratch"/dist/glslayout-*-windows-x86_64.zip
    try_programs "$home/my tools"/glslayout-*
}

test_vsix() {
    [[ -d $checkout/editors/vscode/node_modules ]] || skip "\`npm ci\` in editors/vscode"
    unpack "$("$checkout/editors/vscode/package.sh" "$build" "$scratch")"
    grep -q 'TargetPlatform="win32-x64"' "$home/my tools/extension.vsixmanifest" || fail "the VSIX is not for Windows"
    try_programs "$home/my tools/extension/server"
}

needs python3
"test_$1"
