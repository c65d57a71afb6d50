apiVersion: extensions/v1beta1
kind: ThirdPartyResource
metadata:
  name: cron-tab.example.com
versions:
  - name: v1
