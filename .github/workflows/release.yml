# Builds the command and the wheel for each system, and keeps them as artifacts. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: cargo install --locked --path . --root built
      - run: built/bin/plyward solve connect4 4455
      - run: pip install 'maturin>=1.9.4,<2'
      - run: maturin build --release --locked --out built/wheels
      - run: pip install built/wheels/*.whl
      - run: python -c 'import plyward; assert plyward.solve("connect4", "4455").score == 18'
      - uses: actions/upload-artifact@v4
        with:
          name: plyward-${{ runner.os }}-${{ runner.arch }}
          path: |
            built/bin
            built/wheels
