# Karpenter. Ready sums up a node's launch; Drifted, Consolidatable and the like are housekeeping.
# Checked against the source of kubernetes-sigs/karpenter v1.14.1 and aws/karpenter-provider-aws v1.14.1 and Azure/karpenter-provider-azure v1.14.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: karpenter
spec:
  rules:
    # NodeRegistrationHealthy is outside Ready. It is Unknown until the pool first launches a node.
    - apiVersion: karpenter.sh/v1
      kind: NodePool
      failed: condition('ValidationSucceeded').status == 'False'
      current: condition('Ready').status == 'True' && condition('NodeRegistrationHealthy').status != 'False'
      message: >-
        ['ValidationSucceeded', 'NodeRegistrationHealthy'].map(t, condition(t)).filter(c, c.status == 'False')
          .map(c, c.type + ' is ' + c.status + ': ' + (c.message != '' ? c.message : c.reason))[0]
      # Its nodes keep running while it cannot launch more.
      available: >-
        status.?resources.?nodes.orValue('0') != '0' ||
        status.conditions.exists(c, c.type == 'Ready' && c.status == 'True') &&
        condition('NodeRegistrationHealthy').status != 'False'

    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      current: &ready condition('Ready').status == 'True'
    - {apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, current: *ready}
    - {apiVersion: karpenter.azure.com/v1beta1, kind: AKSNodeClass, current: *ready}
