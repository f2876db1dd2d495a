# Argo Events. There is no Ready: each step has its own condition, and Deployed is the last.
# Deployed means that the workload is written, not that its Pods are ready.
# Checked against the source of argoproj/argo-events v1.9.11.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: argo-events
spec:
  rules:
    - apiVersion: argoproj.io/v1alpha1
      kind: EventBus
      current: &deployed condition('Deployed').status == 'True' && status.conditions.all(c, c.status == 'True')
    - {apiVersion: argoproj.io/v1alpha1, kind: EventSource, current: *deployed}
    - {apiVersion: argoproj.io/v1alpha1, kind: Sensor, current: *deployed}
