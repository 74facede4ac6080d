name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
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
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          pacboy: gcc:p poppler:p qpdf:p mupdf-tools:p
      - run: go test -timeout 60m ./...
        shell: msys2 {0}

  test-macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: brew install poppler qpdf mupdf
      - run: make test

  package:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-windows, test-macos]
    strategy:
      matrix:
        # Linux builds the Windows zip too. It is the oldest Ubuntu, since a program needs a glibc as new as its builder's.
        system: [ubuntu-22.04, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make ${{ runner.os == 'macOS' && 'package-macos' || 'package' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/tentfold*
          if-no-files-found: error

  release:
    needs: package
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
