name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.9
            3.10
            3.12
            3.13
            3.11
      - uses: actions/setup-go@v6 # To build actionlint with.
        with:
          go-version: stable
          cache: false
      - run: .ci/run
        env:
          CI_BASE: ${{ github.event.pull_request.base.sha }}
