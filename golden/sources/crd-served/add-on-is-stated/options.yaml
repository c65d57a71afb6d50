addon: flux=2.7
