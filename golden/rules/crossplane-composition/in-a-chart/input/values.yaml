region: eu-west-1
versioned: true
