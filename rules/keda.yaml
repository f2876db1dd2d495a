# KEDA. It retries every error.
# Checked against the source of kedacore/keda v2.20.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: keda
spec:
  rules:
    # Active=False is an idle workload. Fallback=True means that the triggers are failing. Ready stays
    # True when the autoscaler cannot scale; HPAActive tells that. A pause freezes both, unless it is in one direction only.
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      current: &scaling >-
        condition('Ready').status == 'True' &&
        (condition('Fallback').status != 'True' && condition('HPAActive').status != 'False' ||
         condition('Paused').status == 'True' && !metadata.?annotations.orValue({}).exists(k, k.contains('/paused-scale-')))
      message: &fallback >-
        condition('Paused').status == 'True' && condition('Ready').status == 'True' &&
          !metadata.?annotations.orValue({}).exists(k, k.contains('/paused-scale-')) ? 'it is paused' :
        condition('Fallback').status == 'True' ? 'its triggers fail, so it uses the fallback replicas' :
        condition('Ready').status == 'True' && condition('HPAActive').status == 'False' ? condition('HPAActive').message : ''
      # Failing triggers leave the workload running, so only one that was never set up does not serve.
      available: has(status.hpaName)
    - {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, current: *scaling, message: *fallback}

    # Their status only lists who uses them.
    - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, use: Exists}
    - {apiVersion: keda.sh/v1alpha1, kind: ClusterTriggerAuthentication, use: Exists}

    # An event source's Active is its health, not its load.
    - apiVersion: eventing.keda.sh/*
      current: condition('Active').status == 'True'
      message: condition('Active').message
