nameReference:
  - kind: Service
    version: v1
    fieldSpecs:
      - kind: CustomResourceDefinition
        path: spec/conversion/webhookClientConfig/service/name
namespace:
  - kind: CustomResourceDefinition
    path: spec/conversion/webhookClientConfig/service/namespace
