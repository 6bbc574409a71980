name: catconv lint
description: Find broken links and rules that cannot work in BattleScribe and New Recruit data.
branding:
  icon: check-circle
  color: green

inputs:
  path:
    description: The folder that holds the data.
    default: .
  since:
    description: A commit, tag or branch. Report only what is new since then, and files changed without a new revision.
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
    description: A file for the report, in place of the log.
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
    - name: Lint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PYTHONPATH: ${{ runner.temp }}/catconv
        DATA: ${{ inputs.path }}
        SINCE: ${{ inputs.since }}
        BASELINE: ${{ inputs.baseline }}
        RULES: ${{ inputs.rules }}
        ENGINE: ${{ inputs.engine }}
        FORMAT: ${{ inputs.format }}
        OUTPUT: ${{ inputs.output }}
      run: |
        options=(--format "$FORMAT")
        if [ -n "$SINCE" ]; then
          # A checkout holds one commit unless it is asked for more.
          if ! git -C "$DATA" rev-parse --quiet --verify --end-of-options "$SINCE^{commit}" > /dev/null; then
            git -C "$DATA" fetch --quiet --no-tags --depth=1 -- origin "$SINCE"
            SINCE=$(git -C "$DATA" rev-parse FETCH_HEAD)
          fi
          options+=(--since "$SINCE")
        fi
        if [ -n "$BASELINE" ]; then options+=(--baseline "$BASELINE"); fi
        if [ -n "$RULES" ]; then options+=(--rules "$RULES"); fi
        if [ "$ENGINE" = false ]; then options+=(--no-engine); fi
        if [ -n "$OUTPUT" ]; then exec > "$OUTPUT"; fi
        "$PYTHON" -P -m catconv lint "${options[@]}" -- "$DATA"
