name: allot
description: Check Kubernetes manifests against quotas, LimitRanges and disruption budgets before the merge

inputs:
  paths:
    description: Manifests, .allot files or folders, one a line. Without any, those of allot.toml.
    default: ""
  policy:
    description: Policy that someone else owns, one path a line.
    default: ""
  cluster:
    description: Dumps of what exists already, one path a line.
    default: ""
  namespace:
    description: Where objects with no namespace go.
    default: ""
  fail-on:
    description: The least severity that fails the step, which is error, warning or note.
    default: ""
  baseline:
    description: A file of findings that are accepted for now.
    default: ""

runs:
  using: composite
  steps:
    - name: Install allot
      shell: bash
      run: command -v allot || cargo install --locked --path "$GITHUB_ACTION_PATH/cli"
    - name: Check
      shell: bash
      # An input reaches the script as a variable, so that it is never run as code.
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_CLUSTER: ${{ inputs.cluster }}
        INPUT_NAMESPACE: ${{ inputs.namespace }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_BASELINE: ${{ inputs.baseline }}
      run: |
        arguments=()
        add() { while read -r value; do [[ -z $value ]] || arguments+=("$1$value"); done <<<"$2"; }
        add --policy= "$INPUT_POLICY"
        add --cluster= "$INPUT_CLUSTER"
        add --namespace= "$INPUT_NAMESPACE"
        add --fail-on= "$INPUT_FAIL_ON"
        add --baseline= "$INPUT_BASELINE"
        arguments+=(--)
        add "" "$INPUT_PATHS"
        allot check -o markdown "${arguments[@]}" >>"$GITHUB_STEP_SUMMARY" 2>/dev/null || true
        allot check -o github "${arguments[@]}"
