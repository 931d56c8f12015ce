name: Verify every example

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        releases: [pinned, latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: |
            3.8
            3.9
            3.10
            3.11
            3.12
            3.13
      - run: make .venv/.developing # With uv, which installs the faults' releases.
      - name: Run the examples
        shell: bash
        env:
          RELEASE: ${{ matrix.releases == 'latest' && '--release=latest' || '' }}
        run: .venv/bin/errdex verify ${RELEASE:+"$RELEASE"} --no-write 2>&1 | tee verify.log
      - name: Report what broke
        if: failure()
        run: |
          echo "## Examples that broke" >>"$GITHUB_STEP_SUMMARY"
          grep -v '^Running examples' verify.log | sed 's/^/    /' >>"$GITHUB_STEP_SUMMARY"
