name: catconv review
description: Lint BattleScribe and New Recruit data, run lists as tests, and sum up what a change means for players.
branding:
  icon: check-circle
  color: green

inputs:
  path:
    description: The folder that holds the data.
    default: .
  since:
    description: >-
      A commit, tag or branch. Report only what is new since then, and files changed without a new revision.
      A pull request is compared with its target branch unless this is given.
    default: ""
  lists:
    description: A folder of army lists to run as tests. Each must be legal, or be as its `expect` says.
    default: ""
  fail-on:
    description: The mildest severity that fails the job, of error, warning and note. If empty, catconv.toml decides.
    default: ""
  baseline:
    description: A saved JSON report, whose findings no longer count.
    default: ""
  rules:
    description: A rulebook or a bundled game, to report where the data differs from the written rules.
    default: ""
  engine:
    description: Set to false to leave out the checks that run the roster engine.
    default: "true"
  format:
    description: One of github, text, json, csv, sarif and junit.
    default: github
  output:
    description: A file for the report, in place of the log. Its folder is made.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install catconv
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -P -m pip install --quiet --upgrade --target "$RUNNER_TEMP/catconv" "$GITHUB_ACTION_PATH"

    # Inputs reach the script as variables, so that the shell never reads them as code.
    - name: Review
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PYTHONPATH: ${{ runner.temp }}/catconv
        INPUT_PATH: ${{ inputs.path }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_LISTS: ${{ inputs.lists }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_RULES: ${{ inputs.rules }}
        INPUT_ENGINE: ${{ inputs.engine }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: |
        "$PYTHON" -P -m catconv.cli.action
