# Karpenter. Ready sums up a node's launch; Drifted, Consolidatable and the like are housekeeping.
# Checked against the source of kubernetes-sigs/karpenter v1.14.1 and aws/karpenter-provider-aws v1.14.1 and Azure/karpenter-provider-azure v1.14.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: karpenter
spec:
  rules:
    # NodeRegistrationHealthy is outside Ready. It is Unknown until the pool first launches a node.
    # Ready does not wait for the nodes of a pool with fixed replicas. Most v1beta1 releases write no conditions.
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      failed: condition('ValidationSucceeded').status == 'False'
      current: >-
        (condition('Ready').present ? condition('Ready').status == 'True' : apiVersion.endsWith('/v1beta1')) &&
        condition('NodeRegistrationHealthy').status != 'False' &&
        self.?status.?nodes.orValue(0) >= self.?spec.?replicas.orValue(0)
      message: >-
        (['ValidationSucceeded', 'NodeRegistrationHealthy'].map(t, condition(t)).filter(c, c.status == 'False')
           .map(c, c.type + ' is ' + c.status + ': ' + (c.message != '' ? c.message : c.reason)) +
         [?self.?spec.?replicas].filter(wanted, condition('Ready').status == 'True' && status.?nodes.orValue(0) < wanted)
           .map(wanted, 'it has ' + string(status.?nodes.orValue(0)) + ' of ' + string(wanted) + ' nodes'))[0]
      # Its nodes keep running while it cannot launch more. Ready is Unknown while an edit is checked.
      available: >-
        status.?resources.?nodes.orValue('0') != '0' ||
        self.?spec.?replicas.orValue(0) == 0 && condition('NodeRegistrationHealthy').status != 'False' &&
        status.conditions.exists(c, c.type == 'Ready' && (c.status == 'True' || c.status == 'Unknown' && metadata.generation > 1))
      owns: [nodeclaims.karpenter.sh]

    # Registration is not tried again once it is False, which it is when several nodes match.
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      failed: condition('Registered').reason == 'MultipleNodesFound'
      current: &ready condition('Ready').status == 'True'

    # A conflict ends when the other overlay goes.
    - apiVersion: karpenter.sh/v1alpha1
      kind: NodeOverlay
      failed: condition('ValidationSucceeded').reason == 'RuntimeValidation'
      current: >-
        ['Ready', 'ValidationSucceeded'].exists(t, condition(t).present) &&
        ['Ready', 'ValidationSucceeded'].all(t, !condition(t).present || condition(t).status == 'True')

    # Only a forbidden tag is final: permissions and subnets may still arrive. Before 0.37 there are no conditions.
    - apiVersion: karpenter.k8s.aws/v1
      kind: EC2NodeClass
      failed: condition('ValidationSucceeded').reason == 'TagValidationFailed'
      current: >-
        condition('Ready').present
          ? condition('Ready').status == 'True'
          : apiVersion.endsWith('/v1beta1') && ['subnets', 'securityGroups', 'amis'].all(found, size(status[found]) > 0)
      available: &was-ready >-
        status.conditions.exists(c, c.type == 'Ready' && (c.status == 'True' || c.status == 'Unknown' && metadata.generation > 1))
    - {apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass, current: *ready, available: *was-ready}

    # Provisioning=True is the resting state: the spare capacity is there.
    - apiVersion: autoscaling.x-k8s.io/v1beta1
      kind: CapacityBuffer
      current: >-
        condition('ReadyForProvisioning').status == 'True' &&
        (condition('Provisioning').status == 'True' || condition('Provisioning').reason == 'BufferEmpty')
      message: >-
        ['ReadyForProvisioning', 'Provisioning'].map(t, condition(t)).filter(c, c.status == 'False')
          .map(c, c.type + ' is False: ' + (c.message != '' ? c.message : c.reason))[0]
