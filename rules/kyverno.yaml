# Kyverno.
# Checked against the source of kyverno/kyverno v1.19.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kyverno
spec:
  rules:
    # Ready once the webhook is configured. Old releases have only the flag. A policy from which a native admission
    # policy was generated is left out of the webhook, and its condition is no longer kept.
    - apiVersion: kyverno.io/v1
      kind: ClusterPolicy
      current: &ready >-
        status.?validatingadmissionpolicy.?generated.orValue(false) ||
        (condition('Ready').present ? condition('Ready').status == 'True' : status.ready)
    - {apiVersion: kyverno.io/v1, kind: Policy, current: *ready}

    # The CEL policies keep their conditions one level down. The flag covers only those written so far,
    # so it is true before the webhook is configured. A policy needs no webhook if it is not for
    # admission, or if a native admission policy was generated from it.
    - apiVersion: policies.kyverno.io/*
      current: >-
        status.conditionStatus.ready && (status.conditionStatus.conditions.exists(c, c.type == 'WebhookConfigured') ||
        !self.?spec.?evaluation.?admission.?enabled.orValue(true) || status.?generated.orValue(false))
      message: >-
        status.conditionStatus.ready ?
        (status.conditionStatus.conditions.exists(c, c.type == 'WebhookConfigured') ? '' : 'it is in no webhook') :
        status.conditionStatus.conditions.filter(c, c.status != 'True')
          .map(c, c.type + ': ' + c.message).join('; ')

    # From 1.14 an API call reports only the time of its last success, and a watch of resources reports nothing.
    - apiVersion: kyverno.io/v2
      kind: GlobalContextEntry
      current: >-
        condition('Ready').present ? condition('Ready').status == 'True' :
        self.?spec.?kubernetesResource.hasValue() || status.?ready.orValue(false) || status.lastRefreshTime != null

    # Failed goes back to Pending, until the request is deleted.
    - {apiVersion: kyverno.io/v2, kind: UpdateRequest, current: "status.state in ['Completed', 'Skip']", message: status.message}

    # Exceptions have no status, and scheduled policies none before their first run.
    - {apiVersion: kyverno.io/v2, kind: PolicyException, use: Exists}
    - {apiVersion: kyverno.io/v2, kind: CleanupPolicy, use: Exists}
    - {apiVersion: kyverno.io/v2, kind: ClusterCleanupPolicy, use: Exists}
    - {apiVersion: policies.kyverno.io/v1, kind: PolicyException, use: Exists}
    - {apiVersion: policies.kyverno.io/v1, kind: DeletingPolicy, use: Exists}
    - {apiVersion: policies.kyverno.io/v1, kind: NamespacedDeletingPolicy, use: Exists}
