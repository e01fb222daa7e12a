# Builds an archive for each platform. A tag such as v0.1.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Chess.com asks for a contact in the User-Agent.
  HAKEM_CONTACT: ${{ github.server_url }}/${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu gives a binary that runs on the most systems.
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04, ubuntu-22.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup update stable && rustup default stable
      - run: scripts/package
      - name: Try the program
        run: |
          advise() { target/release/hakem okey advise "$@"; }
          advise --hand "m1 s2 k3 m7 s7" | grep -E 'play b1 y2 r3 .* 0\.928'
          advise --hand b6,r7,b2,y4,b4 --gone b7,y6,r5,b1 --score 50 | grep 'Exact, from solving'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum hakem-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes hakem-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
