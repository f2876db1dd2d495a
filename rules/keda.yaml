# KEDA. It retries every error.
# Checked against the source of kedacore/keda v2.20.2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: keda
spec:
  rules:
    # Active=False is an idle workload. Fallback=True means that the triggers are failing. Ready stays
    # True when the autoscaler cannot scale; HPAActive tells that.
    - apiVersion: keda.sh/v1alpha1
      kind: ScaledObject
      current: &scaling >-
        condition('Ready').status == 'True' && condition('Fallback').status != 'True' &&
        condition('HPAActive').status != 'False'
      message: &fallback >-
        condition('Fallback').status == 'True' ? 'its triggers fail, so it uses the fallback replicas' :
        condition('Ready').status == 'True' && condition('HPAActive').status == 'False' ? condition('HPAActive').message : ''
      # Failing triggers leave the workload running, so only one that was never set up does not serve.
      available: has(status.hpaName)
    - {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, current: *scaling, message: *fallback}

    # Their status only lists who uses them.
    - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, use: Exists}
    - {apiVersion: keda.sh/v1alpha1, kind: ClusterTriggerAuthentication, use: Exists}
