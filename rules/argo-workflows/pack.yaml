title: Argo Workflows
addon: true
newest: "4.0"
milestones:
  lists: "3.6"
  v4: "4.0"
