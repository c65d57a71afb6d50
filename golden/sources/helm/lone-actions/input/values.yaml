tls: true
all: true
