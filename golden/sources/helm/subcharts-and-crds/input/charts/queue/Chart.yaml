apiVersion: v2
name: queue
version: 0.3.0
appVersion: "5"
