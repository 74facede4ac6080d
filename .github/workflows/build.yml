name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  # Run by hand, it builds and opens the packages, and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    # Debian's Chromium is a plain package, where Ubuntu's is a snap. .ci/run installs it with the other tools.
    container:
      image: buildpack-deps:bookworm
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      # The checkout belongs to another user, and Go asks git about it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: .ci/run

  test-windows:
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      # Test data is compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Get a browser
        run: if (-not (Test-Path "$env:ProgramFiles\Google\Chrome\Application\chrome.exe")) { choco install -y googlechrome }
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          # For Go and npm.
          path-type: inherit
          install: make tar
          pacboy: gcc:p poppler:p qpdf:p mupdf-tools:p zbar:p
      - run: make test
        shell: msys2 {0}

  test-macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Get a browser
        run: test -d "/Applications/Google Chrome.app" || brew install --cask google-chrome
      - run: brew install poppler qpdf mupdf-tools zbar
      - run: make test

  package-linux-and-windows:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    # A program may need a glibc as new as its builder's. Built here, it needs 2.34.
    container: buildpack-deps:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: build/tentfold*
          if-no-files-found: error

  package-macos:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make package-macos
      - name: Unpack and start the programs
        run: |
          ditto -x -k build/tentfold-*.zip "$RUNNER_TEMP"
          cd "$RUNNER_TEMP"/tentfold-*-macos
          codesign --verify --strict Tentfold.app
          Tentfold.app/Contents/MacOS/tentfold --version
          ./tentfold-cli blank rosette -o blank.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/tentfold*
          if-no-files-found: error

  start-linux:
    needs: package-linux-and-windows
    runs-on: ubuntu-24.04
    # The oldest Ubuntu that the .deb is for, with nothing installed.
    container: ubuntu:22.04
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: linux-and-windows
      - run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ./tentfold_*.deb
          tentfold --version
          tentfold-cli blank rosette -o blank.pdf

  start-windows:
    needs: package-linux-and-windows
    runs-on: windows-2025
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: linux-and-windows
      - run: |
          7z x tentfold-*-windows-amd64.zip
          cd tentfold-*-windows-amd64
          ./tentfold.exe --version
          ./tentfold-cli.exe blank rosette -o blank.pdf
        shell: bash

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-windows, test-macos, package-macos, start-linux, start-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum tentfold* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Tentfold ${GITHUB_REF_NAME#v}" tentfold* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
