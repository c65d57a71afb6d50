ingress: {enabled: true, public: true}
