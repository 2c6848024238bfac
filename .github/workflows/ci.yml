name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        script: [test, "test:long", "test:install"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
          package-manager-cache: false
      - run: npm run ${{ matrix.script }}

  browsers:
    runs-on: ubuntu-latest
    container: node:26-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: npm run test:browsers
