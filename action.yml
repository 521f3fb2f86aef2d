name: Skillmoat
description: Scan agent skills, with a job summary and code scanning alerts.
branding:
  icon: shield
  color: blue

inputs:
  paths:
    description: Skills, trees or archives in the repository, one to a line.
    default: .
  fail-on:
    description: The step fails from this verdict (review, blocked) or severity up.
    default: review
  config:
    description: A policy file in the repository. A pull request gets its base commit's.
  baseline:
    description: A baseline file in the repository. A pull request gets its base commit's.
  exclude:
    description: Globs to leave out, one to a line.
  upload-sarif:
    description: Whether to send findings to code scanning, which needs security-events write.
    default: "true"
  category:
    description: The name of this analysis in code scanning.
    default: skillmoat

outputs:
  sarif:
    description: The SARIF report's path. Empty if the scan was not completed.
    value: ${{ steps.scan.outputs.sarif }}
  json:
    description: The JSON report's path. Empty if the scan was not completed.
    value: ${{ steps.scan.outputs.json }}

runs:
  using: composite
  steps:
    - id: jdk
      uses: actions/setup-java@v6
      with:
        distribution: temurin
        java-version: "25"
        set-default: false
        overwrite-settings: false
        show-download-progress: true # Or MAVEN_ARGS would change for the rest of the job.
        problem-matcher: false # It would read the skills that the log quotes.

    # Inputs go through the environment, so that none is ever read as shell code.
    - id: scan
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
      env:
        JAVA_HOME: ${{ steps.jdk.outputs.path }}
        BASE_COMMIT: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_EXCLUDE: ${{ inputs.exclude }}

    - if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.scan.outputs.sarif != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.scan.outputs.sarif }}
        category: ${{ inputs.category }}
