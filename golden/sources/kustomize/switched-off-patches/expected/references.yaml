nameReference:
- kind: Service
  fieldSpecs:
  - kind: CustomResourceDefinition
    path: spec/conversion/webhook/clientConfig/service/name
