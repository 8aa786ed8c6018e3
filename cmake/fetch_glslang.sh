#!/usr/bin/env bash
# Usage: fetch_glslang.sh FOLDER
# Unpacks the sources of glslang and SPIRV-Tools into FOLDER, for GLSLAYOUT_GLSLANG_SOURCES. They are the upstream
# releases in Debian 13's source packages, without Debian's patches, and come from the mirror that apt uses.
set -euo pipefail

# Each line is a SHA-256 sum and a path below the mirror's pool/main.
tarballs='180f17ea51e6b71bf57b9e0fea78ba3ecd76e3ec8e4c91f0771b922eb22bf4b2 g/glslang/glslang_15.1.0+1.4.309.0.orig.tar.gz
64ea06bf123c5c063a6be01dd45adec6a30cc0862000781ca18f9104693b722c s/spirv-headers/spirv-headers_1.6.1+1.4.309.0.orig.tar.gz
6895160d5a842552eda6412440747cbadddd47005957bc43bb03926162686777 s/spirv-tools/spirv-tools_2025.1~rc1.orig.tar.gz'

folder=$1
stamp=$folder/tarballs.txt
[[ -f $stamp && $(<"$stamp") == "$tarballs" ]] && exit

# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
if [[ -z $mirror ]]; then
    echo "glslang's sources come from Debian, and apt knows no mirror of it. On Debian, run: apt-get update" >&2
    exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Started by root, apt downloads as this user.
((EUID != 0)) || chown _apt "$scratch"
while read -r sum path; do
    package=$(basename "$(dirname "$path")")
    /usr/lib/apt/apt-helper -qq download-file "${mirror%/}/pool/main/$path" "$scratch/$package" "SHA256:$sum" >&2
    rm -rf "${folder:?}/$package"
    mkdir -p "$folder/$package"
    tar -xzf "$scratch/$package" -C "$folder/$package" --strip-components=1 --no-same-owner
done <<<"$tarballs"
echo "$tarballs" >"$stamp"
