#!/usr/bin/env bash
# Usage: package.sh BUILD_FOLDER OUTPUT_FOLDER
# Writes a VSIX that carries the server from BUILD_FOLDER, and prints its path. `npm ci` must have been run here.
set -euo pipefail

build=$(cd "$1" && pwd)
mkdir -p "$2"
output=$(cd "$2" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
stage=$scratch/extension
cd "$(dirname "${BASH_SOURCE[0]}")"
PATH=$PWD/node_modules/.bin:$PATH

for component in programs libraries licences; do
    cmake --install "$build" --prefix "$stage/server" --component $component --strip >/dev/null
done
cp -R package.json README.md language-configuration.json syntaxes ../glslayout.schema.json ../../LICENSE "$stage"
esbuild src/extension.ts --bundle --minify --platform=node --target=node20 --external:vscode \
    --log-level=warning --outfile="$stage/extension.js" --metafile="$scratch/bundle.json"

# The licence of each npm package that went into the bundle.
node -p 'Object.keys(require(process.argv[1]).inputs).join("\n")' "$scratch/bundle.json" |
    sed -nE 's,(.*node_modules/(@[^/]+/)?[^/]+)/.*,\1,p' | sort -u |
    while read -r package; do
        folder=$stage/licenses/${package##*node_modules/}
        mkdir -p "$folder"
        cp "$package"/[Ll][Ii][Cc][Ee][Nn]* "$folder"
    done

cd "$stage"
# The system that the build is for, as VS Code names it.
platform=$(sed -nE 's/^set\(CPACK_SYSTEM_NAME "(.*)"\).*/\1/p' "$build/CPackConfig.cmake" |
    sed 's/windows/win32/; s/x86_64/x64/; s/aarch64/arm64/')
vsix=$output/glslayout-$(node -p 'require("./package.json").version')-$platform.vsix
touch .vscodeignore
vsce package --no-dependencies --allow-missing-repository --target "$platform" --out "$vsix" >&2
echo "$vsix"
