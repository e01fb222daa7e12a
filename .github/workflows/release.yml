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
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - name: Install Stockfish
        run: |
          case $RUNNER_OS in
            Linux) sudo apt-get update && sudo apt-get install -y stockfish ;;
            macOS) brew install stockfish ;;
            Windows)
              gh release download --repo official-stockfish/Stockfish \
                --pattern stockfish-windows-x86-64-avx2.zip --output "$RUNNER_TEMP/engine.zip"
              7z x -o"$RUNNER_TEMP" "$RUNNER_TEMP/engine.zip"
              echo "$RUNNER_TEMP" >>"$GITHUB_PATH"
              ;;
          esac
        env:
          GH_TOKEN: ${{ github.token }}
      - run: cargo test --release --locked --test cli
      - run: scripts/package
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum hakem-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes hakem-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
