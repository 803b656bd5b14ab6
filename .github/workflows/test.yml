name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  systems:
    name: Tests on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm test
      - name: Play a replay in the real app
        # The Debian job does this for Linux.
        if: runner.os != 'Linux'
        run: npm run test:e2e -- determinism.spec.ts
      - run: npx tsx build/replay-hashes.ts | tee ${{ matrix.os }}.txt
      - uses: actions/upload-artifact@v4
        with:
          name: hashes-${{ matrix.os }}
          path: ${{ matrix.os }}.txt
          if-no-files-found: error

  hashes:
    name: The same replay hashes on each system
    needs: systems
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: hashes-*
          merge-multiple: true
      - run: |
          test -s ubuntu-latest.txt
          diff ubuntu-latest.txt windows-latest.txt
          diff ubuntu-latest.txt macos-latest.txt

  debian:
    name: Everything, on Debian and the oldest Node
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      # Chromium needs more shared memory than a container's 64 MB.
      options: --init --shm-size=2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results

  workflows:
    name: Lint the workflows
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/lint-workflows
