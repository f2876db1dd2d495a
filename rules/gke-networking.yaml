# The load balancing kinds of Google Kubernetes Engine. They have no status subresource, and name no generation.
# Checked against the source of GoogleCloudPlatform/gke-managed-certs v1.2.12 and kubernetes/ingress-gce v1.38.8.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: gke-networking
spec:
  rules:
    # Only a permanent failure is not retried. The status lists the domains that it is about, which shows an edit.
    - apiVersion: networking.gke.io/*
      kind: ManagedCertificate
      inProgress: >-
        self.?spec.?domains.hasValue() && status.?domainStatus.orValue([]).size() > 0 &&
        !sets.equivalent(spec.domains, status.domainStatus.map(d, d.domain))
      failed: status.certificateStatus == 'ProvisioningFailedPermanently'
      current: status.certificateStatus == 'Active' && status.?domainStatus.orValue([]).all(d, d.status == 'Active')
      message: >-
        (['the certificate is ' + status.certificateStatus] +
         status.?domainStatus.orValue([]).map(d, d.status != 'Active', d.domain + ' is ' + d.status) +
         spec.domains.map(n, !status.?domainStatus.orValue([]).exists(d, d.domain == n), n + ' is not in it yet')).join('; ')
      available: >-
        status.certificateStatus == 'Active' ||
        status.certificateStatus == 'RenewalFailed' && now() < timestamp(status.expireTime)

    - apiVersion: networking.gke.io/*
      kind: ServiceAttachment
      current: status.serviceAttachmentURL != ''

    - apiVersion: networking.gke.io/*
      kind: ServiceNetworkEndpointGroup
      current: condition('Synced').status == 'True' && condition('Initialized').status != 'False'

    # Their errors are events of the Ingress.
    - {apiVersion: networking.gke.io/*, kind: FrontendConfig, use: Exists}
    - {apiVersion: cloud.google.com/*, kind: BackendConfig, use: Exists}
