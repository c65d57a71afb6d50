apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata: {name: backup}
spec:
  synchronization:
    mutexes: [{name: database}]
status:
  synchronization:
    mutex:
      holding: [{mutex: default/Mutex/database}]
