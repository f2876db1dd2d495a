- why: just created
  status: InProgress
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test]}}
- why: active
  status: Current
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test]}, status: {certificateStatus: Active, domainStatus: [{domain: a.test, status: Active}]}}
- why: DNS does not point at it yet
  status: InProgress
  available: false
  message: "FailedNotVisible"
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test]}, status: {certificateStatus: Provisioning, domainStatus: [{domain: a.test, status: FailedNotVisible}]}}
- why: a failure that is retried
  status: InProgress
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test]}, status: {certificateStatus: ProvisioningFailed}}
- why: a permanent failure
  status: Failed
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test]}, status: {certificateStatus: ProvisioningFailedPermanently, domainStatus: [{domain: a.test, status: FailedCaaForbidden}]}}
- why: a domain is added but not yet seen
  status: InProgress
  available: true
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test, b.test]}, status: {certificateStatus: Active, domainStatus: [{domain: a.test, status: Active}]}}
- why: corrected but not yet seen
  status: InProgress
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [b.test]}, status: {certificateStatus: ProvisioningFailedPermanently, domainStatus: [{domain: a.test, status: FailedNotVisible}]}}
- why: it serves while its renewal fails
  status: InProgress
  available: true
  object: {apiVersion: networking.gke.io/v1, kind: ManagedCertificate, metadata: {name: a, generation: 2}, spec: {domains: [a.test]}, status: {certificateStatus: RenewalFailed, expireTime: "2999-01-01T00:00:00.000-07:00"}}
- why: just created
  status: InProgress
  object: {apiVersion: networking.gke.io/v1, kind: ServiceAttachment, metadata: {name: a, generation: 2}}
- why: published, with a consumer that waits
  status: Current
  object: {apiVersion: networking.gke.io/v1, kind: ServiceAttachment, metadata: {name: a, generation: 2}, status: {serviceAttachmentURL: u, consumerForwardingRules: [{status: PENDING}]}}
- why: just created
  status: InProgress
  object: {apiVersion: networking.gke.io/v1beta1, kind: ServiceNetworkEndpointGroup, metadata: {name: a, generation: 2}}
- why: synced
  status: Current
  object: {apiVersion: networking.gke.io/v1beta1, kind: ServiceNetworkEndpointGroup, metadata: {name: a, generation: 2}, status: {conditions: [{type: Initialized, status: "True"}, {type: Synced, status: "True"}]}}
- why: a sync fails
  status: InProgress
  object: {apiVersion: networking.gke.io/v1beta1, kind: ServiceNetworkEndpointGroup, metadata: {name: a, generation: 2}, status: {conditions: [{type: Initialized, status: "True"}, {type: Synced, status: "False"}]}}
- why: it gets no status
  status: Current
  object: {apiVersion: networking.gke.io/v1beta1, kind: FrontendConfig, metadata: {name: a, generation: 2}}
- why: it gets no status
  status: Current
  object: {apiVersion: cloud.google.com/v1, kind: BackendConfig, metadata: {name: a, generation: 2}}
