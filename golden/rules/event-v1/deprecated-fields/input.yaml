apiVersion: events.k8s.io/v1beta1
kind: Event
metadata:
  name: web.deployed
eventTime: "2021-03-01T12:00:00.000000Z"
type: Normal
action: Deploy
reason: Released
reportingController: example.com/deployer
reportingInstance: deployer-1
regarding:
  kind: Pod
  namespace: default
  name: web
deprecatedCount: 3
