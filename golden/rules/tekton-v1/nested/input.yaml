apiVersion: tekton.dev/v1beta1
kind: PipelineRun
metadata:
  name: release
spec:
  # It may push.
  serviceAccountName: builder
  podTemplate:
    nodeSelector: {pool: builds}
  timeout: 1h
  taskRunSpecs:
    - pipelineTaskName: build
      taskServiceAccountName: compiler
      stepOverrides:
        - name: compile
          resources: {limits: {cpu: "4"}}
  pipelineSpec:
    tasks:
      - name: build
        taskSpec:
          stepTemplate:
            name: ""
            resources: {requests: {cpu: 100m}}
          steps:
            - name: compile
              image: $(params.image)
              resources:  # the linker needs it
                limits: {memory: 2Gi}
          sidecars:
            - name: cache
              image: redis
              readinessProbe: {tcpSocket: {port: 6379}}
              resources: {}
    finally:
      - name: notify
        taskSpec:
          steps:
            - image: curlimages/curl
              tty: true
---
apiVersion: tekton.dev/v1beta1
kind: TaskRun
metadata:
  name: keeps-its-own
spec:
  serviceAccountName: builder
  timeout: 1h
  taskRef: {name: lint}
