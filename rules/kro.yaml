# kro. Every error is retried, an invalid graph included, since it may only lack a CRD. An instance whose
# definition names another group is read by the default.
# Checked against the source of kubernetes-sigs/kro v0.9.3 and kubernetes-sigs/kro v0.3.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kro
spec:
  rules:
    # A definition stays Active on its last graph while a new revision is compiled. Early releases write no Ready.
    - apiVersion: kro.run/v1alpha1
      kind: ResourceGraphDefinition
      current: "condition('Ready').present ? condition('Ready').status == 'True' : status.state == 'Active'"
      # An invalid edit makes it Inactive, but leaves its CRD and its controller running.
      available: >-
        status.state == 'Active' ||
        ['KindReady', 'ControllerReady'].all(t, status.conditions.exists(c, c.type == t && c.status == 'True'))

    # Instances. Early releases write InstanceSynced, and a definition may replace the conditions with its own.
    - apiVersion: kro.run/*
      current: >-
        status.?state.orValue('ACTIVE') == 'ACTIVE' &&
        (condition('Ready').present ? condition('Ready').status == 'True' :
         condition('InstanceSynced').present ? condition('InstanceSynced').status == 'True' :
         has(status.state) && defaultStatus() == 'Current' &&
         status.?conditions.orValue([]).all(c, c.?observedGeneration.orValue(metadata.generation) == metadata.generation))
      suspended: metadata.?annotations[?'kro.run/reconcile'].orValue('').lowerAscii() in ['suspended', 'disabled']

    - {apiVersion: internal.kro.run/v1alpha1, kind: GraphRevision, current: "condition('Ready').status == 'True'"}
