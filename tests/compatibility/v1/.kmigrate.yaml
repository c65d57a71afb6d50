target: "1.30"
pin-defaults: all
safe-only: false
select: []
ignore: [generated]
enable: gadget-legacy-mode
addon: [gadget=2.4]
embedded: [markdown, shell]
rules: [gadget]
exclude: [vendor/]
format: json
jobs: 1
exit-zero: true
