name: kmigrate
description: Check Kubernetes manifests for legacy APIs, and annotate the lines that use them.

inputs:
  paths:
    description: Files and folders to check, one to a line.
    default: .
  target:
    description: The Kubernetes release, in quotes. By default that of .kmigrate.yaml, or the newest.
    default: ""
  from:
    description: The release that the cluster runs today, in quotes.
    default: ""
  baseline:
    description: An earlier JSON report, whose findings are neither annotated nor failed on.
    default: ""
  fail-on:
    description: any, or breaking to fail only on what stops working at or before the target.
    default: ""
  args:
    description: More options of `kmigrate check`, separated by spaces. Quotes are not read.
    default: ""
  sarif-file:
    description: Where to write a SARIF report as well.
    default: ""
  html-file:
    description: Where to write the readiness page as well.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false

    - name: Install kmigrate
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/kmigrate"
        "$RUNNER_TEMP/kmigrate/bin/pip" install --quiet "$GITHUB_ACTION_PATH/../../.."

    # The inputs come as variables: written into the script, they would be read as shell.
    - name: Check the manifests
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        TARGET: ${{ inputs.target }}
        FROM: ${{ inputs.from }}
        BASELINE: ${{ inputs.baseline }}
        FAIL_ON: ${{ inputs.fail-on }}
        ARGS: ${{ inputs.args }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        HTML_FILE: ${{ inputs.html-file }}
      run: |
        set -f
        # shellcheck disable=SC2206 # splitting is meant
        words=($ARGS ${TARGET:+--target "$TARGET"} ${FROM:+--from "$FROM"})
        words+=(${BASELINE:+--baseline "$BASELINE"} ${FAIL_ON:+--fail-on "$FAIL_ON"} --)
        while IFS= read -r path; do
          if [ -n "$path" ]; then words+=("$path"); fi
        done <<< "$PATHS"
        check() { "$RUNNER_TEMP/kmigrate/bin/kmigrate" check --format "$1" "${words[@]}"; }

        # The last run gives the step its status.
        check markdown >> "$GITHUB_STEP_SUMMARY" || true
        if [ -n "$SARIF_FILE" ]; then check sarif > "$SARIF_FILE" || true; fi
        if [ -n "$HTML_FILE" ]; then check html > "$HTML_FILE" || true; fi
        check github
