# Kuadrant's DNS operator.
# Checked against the source of Kuadrant/dns-operator v0.17.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kuadrant-dns
spec:
  rules:
    # A record in an inactive group is a standby, and rests with Ready=False. One whose health checks
    # fail in part is Ready, and publishes the rest.
    - apiVersion: kuadrant.io/v1alpha1
      kind: DNSRecord
      failed: condition('Ready').status == 'False' && condition('Ready').reason == 'ValidationError'
      current: >-
        condition('Ready').reason == 'MemberOfInactiveGroup' ||
        (condition('Ready').status == 'True' && condition('Healthy').status != 'False')
      # What was sent to the provider stays there while a change is validated, is refused or is retried.
      available: >-
        status.?endpoints.orValue([]).size() > 0 ||
        status.conditions.exists(c, c.type == 'Ready' && (c.status == 'True' || c.reason == 'MemberOfInactiveGroup'))
      owns: [dnshealthcheckprobes.kuadrant.io]

    # A new probe that fails has no healthy field until it passes its threshold.
    - {apiVersion: kuadrant.io/v1alpha1, kind: DNSHealthCheckProbe, current: status.healthy, message: status.reason}
