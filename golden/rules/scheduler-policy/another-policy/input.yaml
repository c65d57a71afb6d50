apiVersion: v1
kind: Policy
roles: []
