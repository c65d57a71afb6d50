# require_serial: the files of a chart or a Kustomize tree must be in one run, and kmigrate
# starts its own workers.
- id: kmigrate-check
  name: kmigrate check
  description: Report Kubernetes manifests that use legacy APIs.
  entry: kmigrate check
  language: python
  files: (?i)(\.(ya?ml|json|tpl|j2|jinja2?)|(^|/)kustomization)$
  require_serial: true

# A baseline is of the whole repository, and so is the run that is compared with it.
- id: kmigrate-check-all
  name: kmigrate check
  description: Check the whole repository, as with --baseline FILE or --fail-on breaking.
  entry: kmigrate check
  language: python
  pass_filenames: false
  always_run: true

- id: kmigrate
  name: kmigrate apply
  description: Rewrite Kubernetes manifests that use legacy APIs.
  entry: kmigrate apply
  language: python
  files: (?i)(\.(ya?ml|json|tpl|j2|jinja2?)|(^|/)kustomization)$
  require_serial: true
