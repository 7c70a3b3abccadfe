name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The libraries are compared with earlier releases.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: cargo xtask check bundle
      - run: cargo xtask release-checks

  program:
    strategy:
      matrix:
        include:
          # An older Linux, so that the program needs no recent glibc.
          - { os: ubuntu-22.04, name: linux-x86_64, program: tilefall }
          - { os: windows-latest, name: windows-x86_64, program: tilefall.exe }
          - { os: macos-latest, name: macos-arm64, program: tilefall }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --release --locked
      - run: bash xtask/archive.sh target/release/${{ matrix.program }} "tilefall-$GITHUB_REF_NAME-${{ matrix.name }}"
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.name }}
          path: tilefall-*.tar.gz

  wheel:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist ${{ runner.os == 'Linux' && '--sdist' || '' }}
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: tilefall-*.tgz

  draft:
    needs: [checks, program, wheel, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
