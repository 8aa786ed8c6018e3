#!/usr/bin/env bash
# Usage: under_wine.sh PREFIX COMMAND...
# Runs a command with a Windows installation of its own in the folder PREFIX, and ends what is left running there.
set -euo pipefail

# The locale gives the encoding of file names. Without the overrides, Wine would offer to download .NET and a browser,
# and add to the desktop's menus.
export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
shift

mkdir -p "$WINEPREFIX"
trap 'wineserver --kill' EXIT
# Wine's services start here, so that they do not hold a test's output open.
wineserver --persistent
wine winecfg -v win10 >/dev/null 2>&1

# To Wine, this folder is a share; no network is involved.
mkdir -p "$WINEPREFIX/dosdevices/unc/server/share"
export GLSLAYOUT_TEST_SHARE='\\server\share'
"$@"
