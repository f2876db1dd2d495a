# Proclaim, which advertises DNS-SD services. It retries every error.
# Checked against the source of dogmatiq/proclaim v0.4.15.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: proclaim
spec:
  rules:
    # Discoverable is set from a real DNS query, and can outlive a failed update of the records,
    # which makes Advertised Unknown.
    - apiVersion: proclaim.dogmatiq.io/*
      kind: DNSSDServiceInstance
      current: >-
        condition('Discoverable').status == 'True' &&
        (condition('Advertised').status == 'True' || !condition('Advertised').present)
      message: status.conditions.filter(c, c.status != 'True').map(c, c.message).join('; ')
