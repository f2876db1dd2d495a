# The OpenStack Resource Controller (ORC). Every kind has Available and Progressing, and no Ready.
# Checked against the source of k-orc/openstack-resource-controller v2.6.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: openstack-resource-controller
spec:
  rules:
    # A terminal error counts even while the resource is still Available in its old form.
    - apiVersion: openstack.k-orc.cloud/*
      failed: >-
        condition('Progressing').status == 'False' &&
        condition('Progressing').reason in ['InvalidConfiguration', 'UnrecoverableError', 'TerminalError']
      current: condition('Available').status == 'True' && condition('Progressing').status == 'False'
      # Available is Unknown while OpenStack cannot be asked about a resource that exists.
      available: >-
        status.conditions.exists(c, c.type == 'Available' && (c.status == 'True' || c.status == 'Unknown' && has(status.id)))
