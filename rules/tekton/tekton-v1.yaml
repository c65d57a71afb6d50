summary: Tasks, Pipelines and their runs moved to tekton.dev/v1.
link: https://tekton.dev/docs/pipelines/migrating-v1beta1-to-v1/
explanation: |
  v1beta1 is deprecated, and still served. The same changes are made in embedded specs, in
  `finally`, and in the objects of a TriggerTemplate.
example: |
  apiVersion: tekton.dev/v1beta1
  kind: PipelineRun
  metadata:
    name: release
  spec:
    serviceAccountName: builder
    timeout: 30m
    pipelineSpec:
      tasks:
        - name: build
          taskSpec:
            steps:
              - image: golang:1.24
                resources:
                  limits: {memory: 2Gi}
match:
  tekton.dev/v1beta1: [Pipeline, PipelineRun, Task, TaskRun]
to: tekton.dev/v1
unfinished:
  - spec.steps.*.resources: {exists: true}
  - spec.stepTemplate.resources: {exists: true}
  - spec.sidecars.*.resources: {exists: true}
  - spec.taskSpec.steps.*.resources: {exists: true}
  - spec.tasks.*.taskSpec.steps.*.resources: {exists: true}
  - spec.pipelineSpec.tasks.*.taskSpec.steps.*.resources: {exists: true}
  - spec.taskRunSpecs.*.taskServiceAccountName: {exists: true}
  - spec.taskRunSpecs.*.taskPodTemplate: {exists: true}
  - spec.stepOverrides: {exists: true}
  - {kind: PipelineRun, spec.serviceAccountName: {exists: true}}
  - {kind: PipelineRun, spec.podTemplate: {exists: true}}
  - {kind: PipelineRun, spec.timeout: {exists: true}}
steps:
  - each: spec
    when: {$.kind: PipelineRun}
    steps:
      - when: {serviceAccountNames: {empty: false}}
        refuse: serviceAccountNames is gone
        advice: Give each task its serviceAccountName in taskRunSpecs, and run kmigrate again.
      - move:
          serviceAccountName: taskRunTemplate.serviceAccountName
          podTemplate: taskRunTemplate.podTemplate
          timeout: timeouts.pipeline
      - each: taskRunSpecs.*
        move: {taskServiceAccountName: serviceAccountName, taskPodTemplate: podTemplate}
  - each: [spec, spec.taskRunSpecs.*]
    steps:
      - move: {stepOverrides: stepSpecs, sidecarOverrides: sidecarSpecs}
      - each: [stepSpecs.*, sidecarSpecs.*]
        steps: [move: {resources: computeResources}, default: {computeResources: {}}]
      - each: [steps.*, sidecars.*]
        default: {name: ""}
        note: The schema of v1 requires a name. An empty one leaves the container's name as it was.
  - move: {status.taskResults: status.results, status.pipelineResults: status.results}
  - prune: [status.*, status]
  # Each spec, and then each thing that runs or embeds a task.
  - each:
      - spec
      - spec.pipelineSpec
      - spec.tasks.*.pipelineSpec
      - spec.finally.*.pipelineSpec
      - spec.pipelineSpec.tasks.*.pipelineSpec
      - spec.pipelineSpec.finally.*.pipelineSpec
    steps:
      - each: [., tasks.*, finally.*]
        steps:
          - when: {conditions: {empty: false}}
            refuse: Conditions are gone
            advice: Guard the task with `when`, and run kmigrate again.
          - each: [., taskSpec]
            steps:
              - when: {resources: {empty: false}}
                refuse: PipelineResources are gone
                advice: Use workspaces, parameters and tasks such as git-clone, and run kmigrate again.
              - remove: [resources, stepTemplate.name]
              - each: [steps.*, stepTemplate, sidecars.*]
                move: {resources: computeResources}
              - each: [steps.*, stepTemplate]
                remove:
                  - lifecycle
                  - livenessProbe
                  - readinessProbe
                  - startupProbe
                  - ports
                  - stdin
                  - stdinOnce
                  - tty
                  - terminationMessagePath
                  - terminationMessagePolicy
                review: a step of v1 has no probes, lifecycle, ports, terminal or termination message, so these were removed
                advice: Tekton has ignored them since it stores v1. If one matters, use a sidecar, which keeps them.
          - when: {taskRef.bundle: {exists: true}, taskRef.kind: {not: ClusterTask}}
            set: {taskRef.kind: task}
          - when: {pipelineRef.bundle: {exists: true}}
            set: {pipelineRef.kind: pipeline}
          - each: [taskRef, pipelineRef]
            when: {bundle: {exists: true}}
            review: the bundle is now fetched by the bundles resolver, with that one's credentials
            advice: Check that the resolver is enabled. For a private registry, add its parameter `secret`.
            steps:
              - when: [{resolver: {exists: true}}, {kind: ClusterTask}, {name: {exists: false}}]
                refuse: this reference to a bundle has a resolver too, has no name, or means a ClusterTask
                advice: Write it with the bundles resolver, and run kmigrate again.
              - remove: apiVersion
              - move: {bundle: params.0.value, name: params.1.value, kind: params.2.value}
              - {set: {params.0.name: bundle, params.1.name: name, params.2.name: kind}, before: value}
              - {set: {resolver: bundles}, before: params}
