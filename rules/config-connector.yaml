# Google Cloud's Config Connector. Ready is the only signal: fields such as status.state belong to
# the cloud resource and have its vocabulary. Every failure is retried, UpdateFailed and
# DependencyNotFound included.
# Checked against the source of GoogleCloudPlatform/k8s-config-connector v1.155.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: config-connector
spec:
  rules:
    - apiVersion: "*.cnrm.cloud.google.com/*"
      current: &ready condition('Ready').status == 'True'
      # An update makes Ready False, whether or not it fails. Any other field of the status comes from the cloud resource, and
      # shows that it exists. Creation is called Updating too. The operator's own kinds have only a flag.
      available: >-
        apiVersion.matches('^(customize[.])?core[.]') ? status.healthy :
        status.exists(field, !(field in ['conditions', 'observedGeneration', 'lastModifiedCookie'])) ||
        status.conditions.exists(c, c.type == 'Ready' && (c.status == 'True' || c.reason == 'Updating' && metadata.generation > 1))

    # The same rule again, because the chart grants read access only to groups that are named in full.
    - {apiVersion: artifactregistry.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: bigquery.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: bigtable.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: compute.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: container.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: dns.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: iam.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: kms.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: logging.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: monitoring.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: pubsub.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: redis.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: resourcemanager.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: run.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: secretmanager.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: servicenetworking.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: serviceusage.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: spanner.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: sql.cnrm.cloud.google.com/*, current: *ready}
    - {apiVersion: storage.cnrm.cloud.google.com/*, current: *ready}

    # The operator's own kinds have a flag in place of conditions.
    - apiVersion: core.cnrm.cloud.google.com/*
      current: status.healthy
      message: &errors status.errors.join('; ')
    - apiVersion: customize.core.cnrm.cloud.google.com/*
      current: status.healthy
      message: *errors

    # These four leave observedGeneration at 0.
    - apiVersion: customize.core.cnrm.cloud.google.com/v1beta1
      kind: ControllerReconciler
      ignoreObservedGeneration: true
      current: status.healthy
      message: *errors
    - apiVersion: customize.core.cnrm.cloud.google.com/v1beta1
      kind: NamespacedControllerReconciler
      ignoreObservedGeneration: true
      current: status.healthy
      message: *errors
    - apiVersion: customize.core.cnrm.cloud.google.com/v1beta1
      kind: MutatingWebhookConfigurationCustomization
      ignoreObservedGeneration: true
      current: status.healthy
      message: *errors
    - apiVersion: customize.core.cnrm.cloud.google.com/v1beta1
      kind: ValidatingWebhookConfigurationCustomization
      ignoreObservedGeneration: true
      current: status.healthy
      message: *errors
