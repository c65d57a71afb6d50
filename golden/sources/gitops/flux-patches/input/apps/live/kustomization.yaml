resources: [../base]
namePrefix: live-
