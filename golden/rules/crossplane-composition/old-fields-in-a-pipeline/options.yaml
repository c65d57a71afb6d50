addon: crossplane
