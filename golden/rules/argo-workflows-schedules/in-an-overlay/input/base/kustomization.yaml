resources: [cron.yaml]
