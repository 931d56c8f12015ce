name: Follow new releases

on:
  schedule:
    - cron: "43 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # This job runs freshly released packages, so it has no right to write.
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 180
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
            3.12
            3.13
            3.11
      - run: make .venv/.developing
      - run: .venv/bin/errdex update
      - run: .venv/bin/python scripts/check_commands.py
      - run: git add data && git diff --cached --binary >update.patch
      - uses: actions/upload-artifact@v4
        with:
          name: update
          path: update.patch

  propose:
    needs: update
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v5
        with:
          name: update
          path: ${{ runner.temp }}
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [[ -s $RUNNER_TEMP/update.patch ]] || exit 0
          git switch -c releases
          git apply --index --include='data/*' "$RUNNER_TEMP/update.patch"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit -m 'Follow the newest releases' -m 'errdex update wrote this.'
          git push --force origin releases
          [[ $(gh pr list --head releases --json number --jq length) != 0 ]] || gh pr create --fill --head releases
