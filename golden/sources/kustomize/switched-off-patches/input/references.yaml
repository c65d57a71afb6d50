nameReference:
- kind: Service
  fieldSpecs:
  - kind: CustomResourceDefinition
    path: spec/conversion/webhookClientConfig/service/name
