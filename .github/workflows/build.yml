# Builds, tests and packages on each system. docs/install.md says what has been run so far.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the namespaces that the install tests need
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./dev test
      - run: ./dev lint
        if: matrix.runner == 'ubuntu-24.04'
      - run: ./dev package
      - uses: actions/upload-artifact@v6
        with:
          name: glslayout-${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  # The Windows job has no apt to get them with.
  glslang-sources:
    runs-on: ubuntu-24.04
    container: debian:13
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - run: |
          apt-get update -qq
          cmake/fetch_glslang.sh build/sources
          tar -czf sources.tar.gz build/sources
      - uses: actions/upload-artifact@v6
        with:
          name: glslang-sources
          path: sources.tar.gz
          retention-days: 1

  windows:
    needs: glslang-sources
    runs-on: windows-2025
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - name: Keep the line ends that the tests expect
        run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: glslang-sources
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          pacboy: >-
            gcc:p cmake:p ninja:p python:p clang:p asio:p catch:p cli11:p fmt:p nlohmann-json:p spdlog:p
      - name: Build
        run: |
          tar -xzf sources.tar.gz
          cmake --preset windows
          cmake --build build/windows
      - run: ctest --preset windows --parallel 4
      - name: Package
        run: |
          cpack --config build/windows/CPackConfig.cmake -D CPACK_OUTPUT_FILE_PREFIX="$PWD/dist"
          (cd editors/vscode && npm ci)
          editors/vscode/package.sh build/windows dist
      - uses: actions/upload-artifact@v6
        with:
          name: glslayout-windows
          path: dist/
          if-no-files-found: error
