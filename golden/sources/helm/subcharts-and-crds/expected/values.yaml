workers: [mail, print]
orders:
  budgetApiVersion: policy/v1
