pin-defaults: all
