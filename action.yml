name: Verify nimcert certificates
description: Checks certificates with nimcert-verify, and annotates each file that fails.
author: The nimcert developers
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: Certificates or folders of them, one a line. With neither this nor a manifest, the folder certs.
    required: false
    default: ""
  manifest:
    description: A file with a digest and a path on each line. A listed file that is missing or has another digest fails.
    required: false
    default: ""
  expect-digest:
    description: The digest that every certificate must have.
    required: false
    default: ""

runs:
  using: composite
  steps:
    - name: Build the verifier and check the certificates
      shell: bash
      env:
        NIMCERT_PATHS: ${{ inputs.paths }}
        NIMCERT_MANIFEST: ${{ inputs.manifest }}
        NIMCERT_EXPECT_DIGEST: ${{ inputs.expect-digest }}
      run: |
        verifier=$("$GITHUB_ACTION_PATH/action/build-verifier")
        python3 -I "$GITHUB_ACTION_PATH/action/annotate.py" "$verifier"
