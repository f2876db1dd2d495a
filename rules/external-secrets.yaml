# External Secrets Operator. It retries nearly every error.
# Checked against the source of external-secrets/external-secrets v2.9.0 and external-secrets/kubernetes-external-secrets 8.5.5.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: external-secrets
spec:
  rules:
    # Stores and ClusterPushSecrets.
    - apiVersion: external-secrets.io/*
      current: condition('Ready').status == 'True'

    # Ready has no generation, but syncedResourceVersion starts with the one last synced. A secret that
    # is synced only once never catches up with it. The reasons that end in Missing or Deleted are
    # Ready with no target: there is none to merge into, or the provider has no data for it.
    - apiVersion: external-secrets.io/v1
      kind: ExternalSecret
      # These errors are not retried. A target with another owner gets a minute, in which that owner may be pruned.
      failed: >-
        condition('Ready').status == 'False' &&
        (condition('Ready').message.matches('target is immutable|^invalid generic target') ||
         condition('Ready').message.matches('^target is owned by another|^failed to take ownership') &&
         status.conditions.all(c, !has(c.lastTransitionTime) || now() > timestamp(c.lastTransitionTime) + duration('1m')))
      current: &synced >-
        condition('Ready').status == 'True' && !condition('Ready').reason.matches('(Missing|Deleted)$') &&
        (!has(metadata.generation) || !has(status.syncedResourceVersion) ||
         status.syncedResourceVersion.startsWith(string(metadata.generation) + '-') ||
         (kind == 'ExternalSecret' &&
          (self.?spec.?target.?immutable.orValue(false) ||
           self.?spec.?refreshPolicy.orValue('') == 'CreatedOnce' ||
           (self.?spec.?refreshPolicy.orValue('') != 'OnChange' &&
            self.?spec.?refreshInterval.orValue('1h').matches('^(0+[hms]?)+$')))))
      message: &unsynced >-
        condition('Ready').status != 'True' ? '' :
        condition('Ready').reason.matches('(Missing|Deleted)$') ? condition('Ready').message :
        'last synced at generation ' + status.syncedResourceVersion.split('-')[0]
      # A failed refresh leaves the last values in place.
      available: &once-synced >-
        has(status.syncedResourceVersion) && !condition('Ready').reason.matches('(Missing|Deleted)$')
    - apiVersion: external-secrets.io/v1alpha1
      kind: PushSecret
      current: *synced
      message: *unsynced
      available: *once-synced

    # Older releases leave earlier conditions True, so the list of failures decides.
    - apiVersion: external-secrets.io/v1
      kind: ClusterExternalSecret
      current: condition('Ready').status == 'True' && status.?failedNamespaces.orValue([]).size() == 0
      message: status.failedNamespaces.map(n, n.namespace + ' (' + n.?reason.orValue('failed') + ')').join(', ')
      # A namespace that fails does not stop the others.
      available: condition('Ready').status == 'True' || size(status.provisionedNamespaces) > 0

    - {apiVersion: generators.external-secrets.io/*, use: Exists}

    # The project's predecessor writes "SUCCESS" or "ERROR, <cause>".
    - apiVersion: kubernetes-client.io/v1
      kind: ExternalSecret
      current: status.status == 'SUCCESS'
      message: status.status
