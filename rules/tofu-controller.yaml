# Tofu Controller, formerly TF-controller. Plan=False means that there is nothing to change, and Apply=False
# outlasts a later plan that finds nothing. Every run sets Ready=Unknown, and a routine one looks like one for a
# new revision, so both are InProgress.
# Checked against the source of flux-iac/tofu-controller v0.16.5.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: tofu-controller
spec:
  rules:
    - apiVersion: infra.contrib.fluxcd.io/v1alpha2
      kind: Terraform
      # A source that does not exist yet sets Stalled, but is looked for again. A dependency that
      # is denied does not set it, and is not.
      failed: >-
        condition('Stalled').status == 'True' && condition('Stalled').reason != 'ArtifactFailed' ||
        condition('Ready').status == 'False' && condition('Ready').reason == 'AccessDenied'
      # With planOnly, a plan is all that is asked for. Writing outputs sets Ready=True even before
      # the health checks pass, or while a plan waits for approval.
      current: >-
        self.?spec.?planOnly.orValue(false)
          ? condition('Ready').status == 'True' || condition('Ready').reason == 'TerraformPlannedWithChanges'
          : condition('Ready').status == 'True' && condition('Reconciling').status != 'True' &&
            condition('HealthCheck').status != 'False' && status.?plan.?pending.orValue('') == ''
      message: >-
        condition('Stalled').status == 'True' ? '' :
        condition('Ready').status == 'False' ? condition('Ready').message :
        condition('HealthCheck').status == 'False' ? 'HealthCheck is False: ' + condition('HealthCheck').message :
        condition('Ready').status != 'True' ? condition('Ready').message :
        status.plan.pending != '' ? status.plan.pending + ' is not applied' : ''
      available: >-
        condition('HealthCheck').status != 'False' &&
        (status.?lastAppliedRevision.orValue('') != '' ||
         self.?spec.?planOnly.orValue(false) && status.?lastPlannedRevision.orValue('') != '' ||
         status.conditions.exists(c, c.reason in ['TerraformPlannedNoChanges', 'NoDrift']))
