name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libportaudio2 espeak-ng
      - run: uv venv --python ${{ matrix.python }}
      - run: uv pip install --constraints constraints.txt --editable . --group dev
      # A skip would fail the run, so what only the job below runs is named here: the end-to-end tests,
      # those with a browser, a proxy or a scanner, PostgreSQL, and the tests that a skipif keeps to Linux.
      - run: uv run --no-sync pytest --numprocesses 2 -k "not (end_to_end or real_browser or test_tunnel or scanner or postgresql or skipif)"

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The released commits are installed from the history.
      - uses: astral-sh/setup-uv@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: scripts/check-wheels
