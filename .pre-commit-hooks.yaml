- id: nimcert-verify
  name: verify nimcert certificates
  description: Checks certificates with nimcert-verify, which it builds with cargo on first use.
  entry: action/pre-commit-hook
  language: script
  files: (^|/)certs/.*\.json(\.gz)?$
  require_serial: true
