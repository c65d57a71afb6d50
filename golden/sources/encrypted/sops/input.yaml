apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: legacy}
sops:
  encrypted_regex: ^(data|stringData)$
  mac: ENC[AES256_GCM,data:AAAA,type:str]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: current}
sops:
  encrypted_regex: ^(data|stringData)$
  mac: ENC[AES256_GCM,data:AAAA,type:str]
