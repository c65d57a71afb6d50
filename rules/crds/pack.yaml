title: Any operator, by its CRDs
