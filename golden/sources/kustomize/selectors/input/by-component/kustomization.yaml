resources:
  - ../base
components:
  - ../tracing
