apiVersion: tekton.dev/v1
kind: PipelineRun
metadata:
  name: release
spec:
  taskRunTemplate:
    # It may push.
    serviceAccountName: builder
    podTemplate:
      nodeSelector: {pool: builds}
  timeouts:
    pipeline: 1h
  taskRunSpecs:
    - pipelineTaskName: build
      serviceAccountName: compiler
      stepSpecs:
        - name: compile
          computeResources: {limits: {cpu: "4"}}
  pipelineSpec:
    tasks:
      - name: build
        taskSpec:
          stepTemplate:
            computeResources: {requests: {cpu: 100m}}
          steps:
            - name: compile
              image: $(params.image)
              computeResources:  # the linker needs it
                limits: {memory: 2Gi}
          sidecars:
            - name: cache
              image: redis
              readinessProbe: {tcpSocket: {port: 6379}}
              computeResources: {}
    finally:
      - name: notify
        taskSpec:
          steps:
            - image: curlimages/curl
---
apiVersion: tekton.dev/v1
kind: TaskRun
metadata:
  name: keeps-its-own
spec:
  serviceAccountName: builder
  timeout: 1h
  taskRef: {name: lint}
