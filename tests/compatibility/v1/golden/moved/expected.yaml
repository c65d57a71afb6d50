apiVersion: example.com/v2
kind: Gadget
metadata:
  name: one
spec:
  displayName: one
  images:
    - gadget:1  # pinned
  mode: Fast
  unit: mB
  env:
    - name: DEBUG
      value: "1"
  raw:
    level: 2
  extra: "colour: red"
  target: {apiVersion: apps/v1, kind: Deployment, name: web}
  watches: [batch/v1beta1/CronJob]
  ports:
    - name: dns
      protocol: UDP
      exposed: false
      owner: one
      retries: 3
  workload:
    selector:
      matchLabels:
        app: one
    template:
      metadata:
        labels:
          app: one
  objects:
    - apiVersion: batch/v1
      kind: CronJob
      metadata: {name: nightly}
  retries: 3
  history: 10
