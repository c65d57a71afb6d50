summary: A Composition no longer publishes connection details to an external secret store.
link: https://docs.crossplane.io/latest/guides/upgrade-to-crossplane-v2/
example: |
  apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata:
    name: bucket
  spec:
    compositeTypeRef: {apiVersion: example.com/v1, kind: XBucket}
    publishConnectionDetailsWithStoreConfigRef: {name: default}
    mode: Pipeline
    pipeline:
      - step: render
        functionRef: {name: function-go-templating}
match:
  apiextensions.crossplane.io/v1: [Composition]
breaks_in: v2
steps:
  - each: spec.publishConnectionDetailsWithStoreConfigRef
    steps:
      - unless: {name: {placeholder: false, in: [default]}}
        breaks_in: v2
        manual: external secret stores are gone
        advice: Write the details to a Secret, push that with External Secrets, and remove this field.
      - since: v2
        when: {name: {placeholder: false, in: [default]}}
        remove: .
