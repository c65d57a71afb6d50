addon: [all]
