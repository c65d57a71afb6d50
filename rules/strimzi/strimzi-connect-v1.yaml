summary: A KafkaConnect moved to kafka.strimzi.io/v1, which requires its group and its three topics.
link: https://github.com/strimzi/strimzi-kafka-operator/tree/1.0.0/v1-api-conversion
explanation: |
  They were keys of config, with defaults. Those are written out, as is the number of replicas:
  under other names the workers would lose their connectors and offsets.
example: |
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnect
  metadata:
    name: sinks
  spec:
    bootstrapServers: events-kafka-bootstrap:9092
    config:
      group.id: sinks
      config.storage.replication.factor: 3
match:
  kafka.strimzi.io/v1beta2: [KafkaConnect]
to: kafka.strimzi.io/v1
unfinished:
  - {spec.bootstrapServers: {exists: true}, spec.groupId: {exists: false}}
  - spec.externalConfiguration: {exists: true}
  - spec.build.output.additionalKanikoOptions: {exists: true}
steps:
  - each: spec
    steps:
      - when: {authentication.type: oauth}
        refuse: v1 has no authentication of type oauth
        advice: Use type custom, with the OAuth settings in its config, and run kmigrate again.
      - when: {externalConfiguration: {empty: false}}
        refuse: v1 has no externalConfiguration
        advice: >-
          Use template.connectContainer.env, and template.pod.volumes with volumeMounts under /mnt.
          Change the paths in the connectors to match, and run kmigrate again.
      - {when: {groupId: {exists: true}}, remove: 'config."group.id"'}
      - {when: {configStorageTopic: {exists: true}}, remove: 'config."config.storage.topic"'}
      - {when: {offsetStorageTopic: {exists: true}}, remove: 'config."offset.storage.topic"'}
      - {when: {statusStorageTopic: {exists: true}}, remove: 'config."status.storage.topic"'}
      - move:
          config."group.id": groupId
          config."config.storage.topic": configStorageTopic
          config."offset.storage.topic": offsetStorageTopic
          config."status.storage.topic": statusStorageTopic
        before: config
      - default:
          groupId: connect-cluster
          configStorageTopic: connect-cluster-configs
          offsetStorageTopic: connect-cluster-offsets
          statusStorageTopic: connect-cluster-status
        before: config
        note: &defaults The old defaults are written out, since v1 has none.
      - {default: {replicas: 3}, before: bootstrapServers, note: *defaults}
      - when: {build.output.additionalBuildOptions: {empty: false}, build.output.additionalKanikoOptions: {empty: false}}
        refuse: the build has options for Kaniko and for Buildah, and v1 has one list
        advice: Keep those of the tool that you build with in additionalBuildOptions, and run kmigrate again.
      - move: {build.output.additionalKanikoOptions: build.output.additionalBuildOptions}
      - when: {tracing.type: jaeger}
        remove: tracing
        note: Tracing of type jaeger had no effect any more. Its successor is opentelemetry.
      - remove: [externalConfiguration, template.deployment]
      - prune: template
