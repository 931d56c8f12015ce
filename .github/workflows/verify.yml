name: Verify on the newest JAX

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: make .venv/.installed
      - name: Run the examples
        shell: bash
        run: .venv/bin/errdex verify --release latest --no-write 2>&1 | tee verify.log
      - name: Report what broke
        if: failure()
        run: |
          echo "## Examples that broke" >>"$GITHUB_STEP_SUMMARY"
          grep -v '^Running examples' verify.log | sed 's/^/    /' >>"$GITHUB_STEP_SUMMARY"
