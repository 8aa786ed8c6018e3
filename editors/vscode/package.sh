#!/usr/bin/env bash
# Usage: package.sh BUILD_FOLDER OUTPUT_FOLDER
# Writes a VSIX that carries the server from BUILD_FOLDER, and prints its path. `npm ci` must have been run here.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$2"
output=$(cd "$2" && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
PATH=$here/node_modules/.bin:$PATH

cmake --install "$1" --prefix "$stage/server" --component programs --strip >/dev/null
cmake --install "$1" --prefix "$stage/server" --component libraries --strip >/dev/null
cp -R "$here"/{package.json,README.md,language-configuration.json,syntaxes,../glslayout.schema.json,../../LICENSE} "$stage"
esbuild "$here/src/extension.ts" --bundle --minify --platform=node --target=node20 --external:vscode \
    --log-level=warning --outfile="$stage/extension.js"

cd "$stage"
platform=$(node -p 'process.platform + "-" + process.arch')
vsix=$output/glslayout-$(node -p 'require("./package.json").version')-$platform.vsix
touch .vscodeignore
vsce package --no-dependencies --allow-missing-repository --target "$platform" --out "$vsix" >&2
echo "$vsix"
