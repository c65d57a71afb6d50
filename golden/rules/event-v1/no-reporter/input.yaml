apiVersion: events.k8s.io/v1beta1
kind: Event
metadata:
  name: web.deployed
eventTime: "2021-03-01T12:00:00.000000Z"
reason: Released
