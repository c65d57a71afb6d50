apiVersion: example.com/v1
kind: Gadget
metadata:
  name: one
spec:
  image: gadget:1  # pinned
  mode: fast
  unit: mb
  legacy: true
  notes: ""
  env: {DEBUG: 1}
  raw: "level: 2"
  extra:
    colour: red
  target: {apiVersion: extensions/v1beta1, kind: Deployment, name: web}
  watches: [batch/v1beta1/CronJob]
  ports:
    - name: dns
      protocol: UDP
  workload:
    template:
      metadata:
        labels:
          app: one
  objects:
    - apiVersion: batch/v1beta1
      kind: CronJob
      metadata: {name: nightly}
