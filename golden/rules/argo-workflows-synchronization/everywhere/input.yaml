apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: backup}
spec:
  synchronization:
    mutex:
      name: "{{workflow.parameters.database}}"  # one at a time
  templates:
    - name: dump
      synchronization:
        semaphores:
          - configMapKeyRef: {name: limits, key: disks}
        semaphore:
          configMapKeyRef: {name: limits, key: dumps}
    - name: all
      steps:
        - - name: upload
            inline:
              synchronization:
                mutex: {name: bucket}
