# The policies of Open Cluster Management. They are evaluated again and again, so NonCompliant is
# not Failed.
# Checked against the source of open-cluster-management-io/governance-policy-propagator v0.19.0 and open-cluster-management-io/config-policy-controller v0.19.0 and stolostron/cert-policy-controller v2.15.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: open-cluster-management
spec:
  rules:
    # A policy that is disabled, or whose placement selects no cluster, has nothing to comply with.
    - apiVersion: policy.open-cluster-management.io/*
      kind: Policy
      current: >-
        spec.?disabled.orValue(false) || status.?compliant.orValue('') == 'Compliant' ||
        !has(status.compliant) && size(status.placement) > 0 && size(status.?status.orValue([])) == 0
      reason: status.compliant
      message: >-
        (status.?status.orValue([]).filter(s, s.?compliant.orValue('') != 'Compliant').map(s, s.clustername) +
        status.?details.orValue([]).filter(d, d.?compliant.orValue('') != 'Compliant').map(d, d.templateMeta.name))
        .map(name, name + ' is not compliant').join('; ')
      suspended: spec.?disabled.orValue(false)

    - apiVersion: policy.open-cluster-management.io/*
      kind: ConfigurationPolicy
      inProgress: has(status.lastEvaluatedGeneration) && status.lastEvaluatedGeneration != metadata.generation
      current: status.compliant == 'Compliant'
      message: >-
        status.compliancyDetails.filter(d, d.Compliant != 'Compliant').map(d, d.conditions[0].message).join('; ')

    - apiVersion: policy.open-cluster-management.io/*
      kind: OperatorPolicy
      current: status.compliant == 'Compliant' && condition('Compliant').status == 'True'
      message: condition('Compliant').message

    - apiVersion: policy.open-cluster-management.io/*
      kind: CertificatePolicy
      current: status.compliant == 'Compliant'
      reason: status.compliant
      message: status.compliancyDetails.map(n, status.compliancyDetails[n].message).join('; ')

    # A policy that does not exist is left out of the compliance, and shows only in the message.
    - apiVersion: policy.open-cluster-management.io/*
      kind: PolicySet
      current: status.compliant == 'Compliant' && !status.?statusMessage.orValue('').contains('Deleted policies')
      message: status.statusMessage

    - {apiVersion: policy.open-cluster-management.io/*, kind: PlacementBinding, use: Exists}
