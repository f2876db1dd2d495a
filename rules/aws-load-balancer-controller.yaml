# AWS Load Balancer Controller. A TargetGroupBinding needs no rule: its observedGeneration moves only on success.
# Checked against the source of kubernetes-sigs/aws-load-balancer-controller v3.5.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: aws-load-balancer-controller
spec:
  rules:
    # It is refused only while a Secret is missing.
    - {apiVersion: gateway.k8s.aws/*, kind: ListenerRuleConfiguration, current: status.accepted, message: status.message}

    # They declare a status that nothing writes.
    - {apiVersion: gateway.k8s.aws/*, kind: LoadBalancerConfiguration, use: Exists}
    - {apiVersion: gateway.k8s.aws/*, kind: TargetGroupConfiguration, use: Exists}

    # A failed reconcile leaves the accelerator as it was. It is IN_PROGRESS after an edit, as when it is new.
    - apiVersion: aga.k8s.aws/*
      kind: GlobalAccelerator
      available: status.status == 'DEPLOYED' || status.status == 'IN_PROGRESS' && status.observedGeneration > 1
