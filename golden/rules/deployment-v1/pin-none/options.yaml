pin-defaults: none
