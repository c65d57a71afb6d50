addon: flux
