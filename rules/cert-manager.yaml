# cert-manager and trust-manager.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: cert-manager
spec:
  rules:
    # Certificates and issuers. A failed issuance is retried with backoff, and only Issuing says why.
    # Ready=True holds through the renewal of a valid certificate, but is also said of a temporary one.
    # So any other reason to issue counts against it, as does a failure to replace the temporary one.
    # Nothing updates Ready when a certificate expires while its renewal waits.
    # Issuing keeps the generation at which it began, so condition() would miss it after an edit.
    - apiVersion: cert-manager.io/*
      current: >-
        condition('Ready').status == 'True' &&
        !status.conditions.exists(c, c.type == 'Issuing' && c.status == 'True' &&
          (!(c.?reason.orValue('') in ['Renewing', 'ManuallyTriggered']) ||
           has(status.notAfter) && now() >= timestamp(status.notAfter))) &&
        !(metadata.?annotations[?'cert-manager.io/issue-temporary-certificate'].orValue('') == 'true' &&
          has(status.lastFailureTime) && !has(status.revision))
      message: >-
        condition('Issuing').status == 'False' && has(status.lastFailureTime) ? condition('Issuing').message :
        condition('Ready').status != 'True' ? '' :
          status.conditions.filter(c, c.type == 'Issuing' && c.status == 'True').map(c,
            has(status.notAfter) && now() >= timestamp(status.notAfter)
              ? 'it expired at ' + status.notAfter + ', and is not renewed yet' : c.message).join('')

    - apiVersion: cert-manager.io/v1
      kind: Certificate
      # notAfter is that of the certificate in the Secret, and is cleared when there is none.
      available: >-
        now() < timestamp(status.notAfter) &&
        !status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.?reason.orValue('') in ['MissingData', 'InvalidKeyPair']) &&
        (has(status.revision) || metadata.?annotations[?'cert-manager.io/issue-temporary-certificate'].orValue('') != 'true')
      owns: [certificaterequests.cert-manager.io]

    # A request is tried once; its Certificate retries with a new one.
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      failed: >-
        ['Denied', 'InvalidRequest'].exists(t, condition(t).status == 'True') ||
        (condition('Ready').status == 'False' && condition('Ready').reason in ['Failed', 'Denied'])
      current: condition('Ready').status == 'True'
      message: >-
        ['Ready', 'Denied', 'InvalidRequest'].exists(t, condition(t).present) ? '' :
        condition('Approved').status == 'True' ? 'approved, but no issuer has answered yet' : 'waiting for approval'
      owns: [orders.acme.cert-manager.io]

    # Orders and challenges. ACME's state "ready" means ready to be finalized, not done.
    - apiVersion: acme.cert-manager.io/*
      jsonPath:
        path: "{.status.state}"
        current: [valid]
        failed: [invalid, expired, errored]
        message: "{.status.reason}"

    - {apiVersion: acme.cert-manager.io/v1, kind: Order, owns: [challenges.acme.cert-manager.io]}

    - apiVersion: trust.cert-manager.io/*
      current: condition('Synced').status == 'True'
