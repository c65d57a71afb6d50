summary: The legacy switch is deprecated.
within: gadget-spec
optional: true
since: sizes
required_since: no-legacy-mode
steps:
  - remove: [legacy]
