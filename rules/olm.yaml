# Operator Lifecycle Manager, v0 and v1.
# Checked against the source of operator-framework/operator-lifecycle-manager v0.46.0 and operator-framework/operator-controller v1.11.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: olm
spec:
  rules:
    # The conditions are bad when True. An upgrade that waits for manual approval leaves the installed
    # version running, as asked; a missing InstallPlan has merely been cleaned up. A version counts as
    # installed once its ClusterServiceVersion exists, healthy or not.
    - apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      failed: condition('InstallPlanFailed').status == 'True' || status.?state.orValue('') == 'UpgradeFailed'
      current: >-
        ['CatalogSourcesUnhealthy', 'ResolutionFailed', 'BundleUnpacking', 'BundleUnpackFailed'].all(t,
          condition(t).status != 'True') &&
        status.?installedCSV.orValue('') != '' &&
        (condition('InstallPlanPending').status == 'True'
          ? condition('InstallPlanPending').reason == 'RequiresApproval'
          : status.state == 'AtLatestKnown' &&
            status.?currentCSV.orValue(status.installedCSV) == status.installedCSV)
      message: "condition('BundleUnpacking').status == 'True' ? 'a bundle is being unpacked' : ''"
      # The installed version runs on while an upgrade or a catalog fails.
      available: status.installedCSV != ''

    # OLM leaves the phase Failed by itself for most reasons.
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      failed: >-
        status.phase == 'Failed' && status.?reason.orValue('') in
          ['InstallComponentFailedNoRetry', 'InvalidInstallStrategy', 'InvalidInstallModes',
           'UnsupportedOperatorGroup']
      current: status.phase == 'Succeeded'
      reason: status.reason
      message: status.message

    - apiVersion: operators.coreos.com/v1alpha1
      kind: InstallPlan
      jsonPath: {path: "{.status.phase}", current: [Complete], failed: [Failed], message: "{.status.message}"}

    # An error sets the reason and leaves the last connection state. A bad polling interval does not
    # stop the catalog from being served.
    - apiVersion: operators.coreos.com/v1alpha1
      kind: CatalogSource
      failed: status.?reason.orValue('') == 'SpecInvalidError'
      current: >-
        status.connectionState.lastObservedState == 'READY' &&
        status.?reason.orValue('') in ['', 'InvalidIntervalError']
      reason: status.reason
      message: "has(status.message) ? status.message : 'the connection is ' + status.connectionState.lastObservedState"

    - apiVersion: operators.coreos.com/v1
      kind: OperatorGroup
      current: has(status.lastUpdated) && !status.?conditions.orValue([]).exists(c, c.status == 'True')
      message: status.conditions.filter(c, c.status == 'True').map(c, c.?message.orValue(c.type))[0]

    # In v1, Progressing stays True at rest, with the reason Succeeded. Only the experimental runtime
    # writes Available.
    - apiVersion: olm.operatorframework.io/v1
      kind: ClusterExtension
      failed: &blocked >-
        condition('Progressing').status == 'False' &&
        condition('Progressing').reason in ['Blocked', 'InvalidConfiguration', 'ProgressDeadlineExceeded']
      current: >-
        condition('Installed').status == 'True' && condition('Progressing').reason == 'Succeeded' &&
        condition('Available').status != 'False'
      available: >-
        status.conditions.exists(c, c.type == 'Installed' && c.status == 'True') && condition('Available').status != 'False'

    # A catalog that is told to be unavailable is Current once it is.
    - apiVersion: olm.operatorframework.io/v1
      kind: ClusterCatalog
      failed: *blocked
      current: >-
        (condition('Serving').status == 'True' || condition('Serving').reason == 'UserSpecifiedUnavailable') &&
        condition('Progressing').reason == 'Succeeded'
      suspended: self.?spec.?availabilityMode.orValue('') == 'Unavailable'
      # The last content is served while a new image cannot be pulled.
      available: >-
        status.conditions.exists(c, c.type == 'Serving' && (c.status == 'True' || c.reason == 'UserSpecifiedUnavailable'))
