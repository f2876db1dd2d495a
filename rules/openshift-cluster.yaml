# OpenShift's cluster settings and the operators that act on them. The operators never give up, so
# Degraded is InProgress. Upgradeable=False only holds back the next upgrade, and is no fault.
# Checked against the source of openshift/api 2a3d73913 and openshift/library-go 93ac9206a.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: openshift-cluster
spec:
  rules:
    # Settings have a status subresource that is empty or only repeats them. Their effect shows on a ClusterOperator.
    - {apiVersion: config.openshift.io/*, use: Exists}

    - apiVersion: config.openshift.io/v1
      kind: ClusterOperator
      current: &settled >-
        condition('Available').status == 'True' && ['Progressing', 'Degraded'].all(t, condition(t).status != 'True')
      message: &trouble >-
        status.conditions.filter(c, c.type.endsWith('Available') ? c.status != 'True' :
                                    c.status == 'True' && c.type.matches('(Degraded|Progressing|^Failing|^Invalid)$'))
          .map(c, c.type + '=' + c.status + (c.?message.orValue('') == '' ? '' : ': ' + c.message)).join('; ')
      available: &available condition('Available').status == 'True'

    # RetrievedUpdates is False on any cluster with no channel or no way out. A release that is refused
    # shows only in ReleaseAccepted. The newest update comes first in status.history.
    - apiVersion: config.openshift.io/v1
      kind: ClusterVersion
      current: >-
        condition('Available').status == 'True' &&
        ['Progressing', 'Failing', 'Degraded', 'Invalid'].all(t, condition(t).status != 'True') &&
        (!condition('ReleaseAccepted').present || condition('ReleaseAccepted').status == 'True') &&
        status.?history[?0].?state.orValue('Completed') == 'Completed'
      message: >-
        condition('ReleaseAccepted').status == 'False' ? condition('ReleaseAccepted').message :
        ['Invalid', 'Failing', 'Progressing'].filter(t, condition(t).status == 'True').map(t, condition(t).message).join('; ')
      available: *available

    # These have a status only for a part that has something to say.
    - apiVersion: config.openshift.io/v1
      kind: Ingress
      current: >-
        self.?status.?componentRoutes.orValue([]).all(part,
          !part.?conditions.orValue([]).exists(c, c.type in ['Degraded', 'Progressing'] && c.status == 'True'))
    - apiVersion: config.openshift.io/v1
      kind: Authentication
      current: >-
        self.?status.?oidcClients.orValue([]).all(part,
          !part.?conditions.orValue([]).exists(c, c.type in ['Degraded', 'Progressing'] && c.status == 'True'))
    - apiVersion: config.openshift.io/v1
      kind: OperatorHub
      current: self.?status.?sources.orValue([]).all(source, source.?status.orValue('') != 'Error')
      message: status.sources.filter(s, s.?status.orValue('') == 'Error').map(s, s.name + ' ' + s.message).join('; ')
    - apiVersion: config.openshift.io/v1
      kind: CRIOCredentialProviderConfig
      current: "['Validated', 'MachineConfigRendered'].all(t, condition(t).status != 'False')"
    # Pending is False when a cluster policy overrides some of its scopes.
    - apiVersion: config.openshift.io/v1
      kind: ImagePolicy
      current: "!condition('Pending').present || condition('Pending').status == 'Unknown'"
      message: condition('Pending').message

    # Each controller of an operator writes conditions of its own, which are told apart by their endings.
    - apiVersion: operator.openshift.io/*
      current: &parts >-
        (self.kind in ['CloudCredential', 'ClusterVersionOperator', 'InsightsOperator', 'MachineConfiguration'] ||
         self.?spec.?managementState.orValue('') == 'Removed' ||
         status.conditions.exists(c, c.type.endsWith('Available'))) &&
        self.?status.?conditions.orValue([]).all(c, c.type.endsWith('Available') ? c.status == 'True' :
          c.status != 'True' || !(c.type.endsWith('Degraded') || c.type.endsWith('Progressing'))) &&
        self.?status.?nodeStatuses.orValue([]).all(node,
          node.?currentRevision.orValue(0) >= status.?latestAvailableRevision.orValue(0))
      message: *trouble
      suspended: &unmanaged self.?spec.?managementState.orValue('') == 'Unmanaged'
      available: &parts-available >-
        self.?spec.?managementState.orValue('') in ['Removed', 'Unmanaged'] ||
        [self.?status.?conditions.orValue([]).filter(c, c.type.endsWith('Available'))].all(parts,
          parts.all(c, c.status == 'True') && (parts.size() > 0 ||
            self.kind in ['CloudCredential', 'ClusterVersionOperator', 'InsightsOperator', 'MachineConfiguration']))
    - apiVersion: imageregistry.operator.openshift.io/v1
      kind: Config
      current: *parts
      message: *trouble
      suspended: *unmanaged
      available: *parts-available

    # Its lesser conditions are False where there is no load balancer or DNS to manage.
    - apiVersion: operator.openshift.io/v1
      kind: IngressController
      inProgress: condition('Admitted').status == 'False' || condition('DeploymentRollingOut').status == 'True'
      current: *settled
      message: "condition('Admitted').status == 'False' ? condition('Admitted').message : ''"
      available: condition('Available').status == 'True' || spec.replicas == 0
    # Older releases write Failed in place of Published.
    - apiVersion: ingress.operator.openshift.io/v1
      kind: DNSRecord
      current: >-
        self.?spec.?dnsManagementPolicy.orValue('') == 'Unmanaged' ||
        status.zones.size() > 0 && status.zones.all(zone, zone.conditions.exists(c, c.type == 'Published')
          ? zone.conditions.exists(c, c.type == 'Published' && c.status == 'True')
          : zone.conditions.exists(c, c.type == 'Failed' && c.status == 'False'))

    - {apiVersion: operator.openshift.io/v1alpha1, kind: ImageContentSourcePolicy, use: Exists}
    - apiVersion: operator.openshift.io/v1alpha1
      kind: ClusterAPI
      current: >-
        status.currentRevision == status.desiredRevision &&
        status.?observedRevisionGeneration.orValue(metadata.generation) == metadata.generation
      available: status.currentRevision != ''
    - apiVersion: operator.openshift.io/v1alpha1
      kind: EtcdBackup
      failed: "['BackupFailed', 'BackupSkipped'].exists(t, condition(t).status == 'True')"
      current: condition('BackupCompleted').status == 'True'
      message: status.conditions.last().value().message
      available: condition('BackupPending').status == 'True'

    - apiVersion: insights.openshift.io/v1
      kind: DataGather
      failed: condition('Progressing').reason == 'GatheringFailed' || status.?dataGatherState.orValue('') == 'Failed'
      current: condition('Progressing').reason == 'GatheringSucceeded' || status.?dataGatherState.orValue('') == 'Completed'

    # Removed samples do not exist, and that is as asked.
    - apiVersion: samples.operator.openshift.io/v1
      kind: Config
      current: >-
        condition('ConfigurationValid').status != 'False' &&
        ['ImageChangesInProgress', 'MigrationInProgress', 'RemovePending', 'ImportImageErrorsExist']
          .all(t, condition(t).status != 'True') &&
        (self.?spec.?managementState.orValue('') == 'Removed'
          ? status.managementState == 'Removed' : condition('SamplesExist').status == 'True')
      suspended: *unmanaged

    # It has a status subresource that is never written.
    - {apiVersion: monitoring.openshift.io/v1, kind: AlertRelabelConfig, use: Exists}
