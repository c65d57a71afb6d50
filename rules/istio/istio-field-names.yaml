summary: An Istio object spells a field in snake_case, which its CRD now refuses or drops.
link: https://github.com/istio/istio/issues/25103
explanation: |
  Before 1.6 Istio took a field's protobuf name as well as its JSON name, and its own examples used
  sni_hosts. Only the fields of that time are renamed. The keys of labels and headers stay.
example: |
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata:
    name: payments
  spec:
    hosts: [pay.example.com]
    tls:
      - match:
          - sni_hosts: [pay.example.com]
        route:
          - destination:
              host: pay.example.com
match:
  networking.istio.io/*: [DestinationRule, Gateway, ServiceEntry, Sidecar, VirtualService]
  security.istio.io/*: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
since: strict-field-names
breaks_in: strict-field-names
steps:
  - each: [spec, spec.subsets.*, spec.selector]
    move:
      export_to: exportTo
      jwt_rules: jwtRules
      match_labels: matchLabels
      outbound_traffic_policy: outboundTrafficPolicy
      port_level_mtls: portLevelMtls
      subject_alt_names: subjectAltNames
      traffic_policy: trafficPolicy
      workload_selector: workloadSelector
  - each: [spec.http.*, spec.http.*.route.*]
    move:
      append_headers: appendHeaders
      append_request_headers: appendRequestHeaders
      append_response_headers: appendResponseHeaders
      cors_policy: corsPolicy
      mirror_percentage: mirrorPercentage
      remove_request_headers: removeRequestHeaders
      remove_response_headers: removeResponseHeaders
      websocket_upgrade: websocketUpgrade
  - each: [spec.http.*.match.*, spec.tcp.*.match.*, spec.tls.*.match.*]
    move:
      destination_subnets: destinationSubnets
      ignore_uri_case: ignoreUriCase
      query_params: queryParams
      sni_hosts: sniHosts
      source_labels: sourceLabels
      source_subnet: sourceSubnet
  - each: [spec.http.*.corsPolicy, spec.http.*.fault.*, spec.http.*.redirect, spec.http.*.retries]
    move:
      allow_credentials: allowCredentials
      allow_headers: allowHeaders
      allow_methods: allowMethods
      allow_origin: allowOrigin
      allow_origins: allowOrigins
      expose_headers: exposeHeaders
      fixed_delay: fixedDelay
      http_status: httpStatus
      max_age: maxAge
      per_try_timeout: perTryTimeout
      redirect_code: redirectCode
      retry_on: retryOn
  - each: [spec.trafficPolicy, spec.subsets.*.trafficPolicy]
    move:
      port_level_settings: portLevelSettings
  - each: [spec.**.trafficPolicy, spec.**.portLevelSettings.*]
    move:
      connection_pool: connectionPool
      load_balancer: loadBalancer
      outlier_detection: outlierDetection
  - each: [spec.**.connectionPool.*, spec.**.outlierDetection]
    move:
      base_ejection_time: baseEjectionTime
      connect_timeout: connectTimeout
      consecutive_5xx_errors: consecutive5xxErrors
      consecutive_errors: consecutiveErrors
      consecutive_gateway_errors: consecutiveGatewayErrors
      h2_upgrade_policy: h2UpgradePolicy
      http1_max_pending_requests: http1MaxPendingRequests
      http2_max_requests: http2MaxRequests
      idle_timeout: idleTimeout
      max_connections: maxConnections
      max_ejection_percent: maxEjectionPercent
      max_requests_per_connection: maxRequestsPerConnection
      max_retries: maxRetries
      min_health_percent: minHealthPercent
      tcp_keepalive: tcpKeepalive
  - each: [spec.**.loadBalancer, spec.**.consistentHash]
    move:
      consistent_hash: consistentHash
      http_cookie: httpCookie
      http_header_name: httpHeaderName
      locality_lb_setting: localityLbSetting
      minimum_ring_size: minimumRingSize
      use_source_ip: useSourceIp
  - each: [spec.servers.*.tls, spec.**.trafficPolicy.tls, spec.**.portLevelSettings.*.tls]
    move:
      ca_certificates: caCertificates
      cipher_suites: cipherSuites
      client_certificate: clientCertificate
      credential_name: credentialName
      https_redirect: httpsRedirect
      max_protocol_version: maxProtocolVersion
      min_protocol_version: minProtocolVersion
      private_key: privateKey
      server_certificate: serverCertificate
      subject_alt_names: subjectAltNames
  - each: [spec.egress.*, spec.ingress.*]
    move:
      capture_mode: captureMode
      default_endpoint: defaultEndpoint
  - each: spec.jwtRules.*
    move:
      forward_original_token: forwardOriginalToken
      from_headers: fromHeaders
      from_params: fromParams
      output_payload_to_header: outputPayloadToHeader
  - each: [spec.rules.*.from.*.source, spec.rules.*.to.*.operation, spec.rules.*.when.*]
    move:
      ip_blocks: ipBlocks
      not_hosts: notHosts
      not_ip_blocks: notIpBlocks
      not_methods: notMethods
      not_namespaces: notNamespaces
      not_paths: notPaths
      not_ports: notPorts
      not_principals: notPrincipals
      not_request_principals: notRequestPrincipals
      not_values: notValues
      request_principals: requestPrincipals
