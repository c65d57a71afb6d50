tls: false
all: false
