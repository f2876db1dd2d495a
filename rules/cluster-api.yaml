# Cluster API v1beta1 and v1beta2, and its providers. The rules go by what a status holds, because
# a provider's version number says nothing about which contract it follows.
#
# v1beta1 sums up in Ready and marks a terminal failure with failureReason or failureMessage.
# v1beta2 sums up in Available, which stays True during a rollout, and has no terminal failure.
# v1beta1 objects carry the newer conditions under status.v1beta2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: cluster-api
spec:
  rules:
    # Ready and Available do not wait for a topology upgrade or for the workers' rollout, and
    # Available tolerates maxUnavailable machines. The counts can move before ScalingUp does.
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      failed: &terminal >-
        self.?status.?failureReason.orValue('') != '' ||
        self.?status.?failureMessage.orValue('') != '' ||
        self.?status.?phase.orValue('') == 'Failed'
      current: >-
        ['Ready', 'Available'].exists(t, condition(t).present) &&
        ['Ready', 'Available', 'TopologyReconciled'].all(t,
          !condition(t).present || condition(t).status == 'True') &&
        status.?phase.orValue('Provisioned') == 'Provisioned' &&
        !(status.conditions + status.?v1beta2.?conditions.orValue([])).exists(c,
          c.status == 'True'
            ? c.type in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Deleting']
            : c.type.endsWith('MachinesReady') ||
              (c.status == 'False' && (c.type == 'Available' || c.type.endsWith('MachinesUpToDate')))) &&
        [?status.?controlPlane, ?status.?workers].all(part,
          !has(part.replicas) || !has(part.desiredReplicas) || part.replicas == part.desiredReplicas)
      message: >-
        has(status.failureMessage) ? status.failureMessage :
        ((status.conditions + status.?v1beta2.?conditions.orValue([])).filter(c,
           c.status == 'True'
             ? c.type in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Deleting']
             : c.type in ['Ready', 'Available', 'TopologyReconciled'] || c.type.endsWith('MachinesReady') ||
               (c.status == 'False' && c.type.endsWith('MachinesUpToDate')))
           .map(c, c.type + ' is ' + c.status + ': ' + c.?message.orValue(c.?reason.orValue(''))) +
         ['controlPlane', 'workers']
           .filter(part, status[?part].?replicas.hasValue() && has(status[part].desiredReplicas) &&
             status[part].replicas != status[part].desiredReplicas)
           .map(part, 'status.' + part + '.replicas is ' + string(status[part].replicas) + ', not ' +
             string(status[part].desiredReplicas)) +
         (['Ready', 'Available'].exists(t, condition(t).present) || has(status.phase)
           ? [] : ['its health is not reported yet']))[0]
      # A v1beta2 reference has apiGroup in place of apiVersion. Workers point at their Cluster, which
      # does not list them, and a Machine's Node is in the other cluster.
      inventory: &references >-
        [?spec.?infrastructureRef, ?spec.?controlPlaneRef, ?spec.?bootstrap.?configRef].map(r,
          has(r.apiGroup) ? {'group': r.apiGroup, 'kind': r.?kind.orValue(''), 'name': r.?name.orValue('')} : r)
      # A topology's references are filled in later, the control plane's last.
      inventoryPending: "!has(spec.controlPlaneRef) && (has(spec.topology) || !has(spec.infrastructureRef))"
      # Available is also False while workers scale up, and when the topology fails to reconcile.
      available: >-
        [status.?v1beta2.?conditions.orValue(status.?conditions.orValue([])).filter(c, c.type == 'ControlPlaneAvailable')]
          .all(found, size(found) > 0 ? found[0].status == 'True' : status.controlPlaneReady) &&
        [?status.?workers, ?status.?v1beta2.?workers].all(workers,
          workers.?desiredReplicas.orValue(0) == 0 || workers.?readyReplicas.orValue(0) > 0)
      owns: [machinedeployments.cluster.x-k8s.io, machinepools.cluster.x-k8s.io]

    # v1beta1's Ready does not cover the node.
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: Machine
      failed: *terminal
      current: >-
        condition('Ready').status == 'True' &&
        ['Available', 'NodeHealthy'].all(t, !condition(t).present || condition(t).status == 'True') &&
        condition('UpToDate').status != 'False' && condition('Updating').status != 'True' &&
        status.?phase.orValue('Running') == 'Running'
      message: >-
        has(status.failureMessage) ? status.failureMessage :
        (['Ready', 'Available', 'NodeHealthy', 'UpToDate'].map(t, condition(t))
           .filter(c, c.status == 'False' || (c.status == 'Unknown' && c.message != '' && c.type != 'UpToDate'))
           .map(c, c.type + ' is ' + c.status + ': ' + (c.message != '' ? c.message : c.reason)) +
         (status.?phase.orValue('Running') == 'Running' ? [] : ['status.phase is ' + status.phase]) +
         (condition('Ready').present ? [] : ['its health is not reported yet']))[0]
      inventory: *references
      available: >-
        (status.conditions + status.?v1beta2.?conditions.orValue([])).exists(c,
          c.type in ['NodeReady', 'NodeHealthy'] && c.status == 'True')

    # Sets of machines. A v1beta2 MachineSet has neither Ready nor Available.
    # A MachineDeployment can observe a new template before its Machines are marked out of date.
    # Then only the deprecated updatedReplicas, which counts the new MachineSet, shows the rollout.
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      failed: *terminal
      current: &machines >-
        (['Ready', 'Available', 'MachinesReady'].exists(t, condition(t).present) ||
         status.?phase.orValue('') == 'Running') &&
        ['Ready', 'Available'].all(t, !condition(t).present || condition(t).status == 'True') &&
        (kind != 'MachineSet' || !condition('MachinesReady').present ||
         condition('MachinesReady').status == 'True') &&
        status.?phase.orValue('Running') == 'Running' &&
        !(status.?conditions.orValue([]) + status.?v1beta2.?conditions.orValue([])).exists(c,
          c.status == 'True'
            ? c.type in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Deleting']
            : c.status == 'False' && c.type in ['MachinesReady', 'MachinesUpToDate', 'MachinesSpecUpToDate',
                                                'EtcdClusterHealthy', 'ControlPlaneComponentsHealthy']) &&
        [self.?spec.?replicas.orValue(status.?replicas.orValue(0))].all(wanted,
          status.?replicas.orValue(0) == wanted &&
          status.?readyReplicas.orValue(0) >= wanted &&
          status.?updatedReplicas.orValue(wanted) >= wanted &&
          status.?deprecated.?v1beta1.?updatedReplicas.orValue(wanted) >= wanted &&
          status.?upToDateReplicas.orValue(wanted) >= wanted)
      message: &machines-message >-
        has(status.failureMessage) ? status.failureMessage :
        (status.?conditions.orValue([]).filter(c,
           c.status == 'True'
             ? c.type in ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Deleting']
             : c.type in ['Ready', 'Available', 'MachinesReady', 'MachinesUpToDate',
                          'EtcdClusterHealthy', 'ControlPlaneComponentsHealthy'] &&
               (c.status == 'False' || (c.type == 'MachinesReady' && c.?message.orValue('') != '')))
           .map(c, c.type + ' is ' + c.status + ': ' + c.?message.orValue(c.?reason.orValue(''))) +
         ['replicas', 'readyReplicas', 'updatedReplicas', 'upToDateReplicas']
           .filter(count, count in status && status[count] != spec.replicas)
           .map(count, 'status.' + count + ' is ' + string(status[count]) + ', not ' + string(spec.replicas)) +
         [?status.?deprecated.?v1beta1.?updatedReplicas].filter(updated, updated < spec.replicas)
           .map(updated, string(updated) + ' of ' + string(spec.replicas) + ' machines are up to date') +
         (has(status.replicas) || has(status.phase) ? [] : ['its machines are not counted yet']))[0]
      available: &some-ready status.?readyReplicas.orValue(0) > 0 || spec.replicas == 0
      owns: [machinesets.cluster.x-k8s.io]
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineSet
      failed: *terminal
      current: *machines
      message: *machines-message
      available: *some-ready
      owns: [machines.cluster.x-k8s.io]
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachinePool
      failed: *terminal
      current: *machines
      message: *machines-message
      # In a pool without Machines, the newer readyReplicas is a copy of replicas. The older one counts ready Nodes, but is
      # not refreshed once all were ready. So each that is reported must be above zero. The older one is left out at zero.
      available: >-
        self.?spec.?replicas.orValue(1) == 0 ||
        (status.?deprecated.?v1beta1.hasValue() ? status.deprecated.v1beta1.readyReplicas : status.readyReplicas) > 0 &&
        [?status.?readyReplicas, ?status.?v1beta2.?readyReplicas].all(ready, ready > 0)
      owns: [machines.cluster.x-k8s.io]
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      failed: *terminal
      current: *machines
      message: *machines-message

    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineHealthCheck
      current: >-
        condition('RemediationAllowed').status == 'True' &&
        status.?currentHealthy.orValue(0) >= status.?expectedMachines.orValue(0)
      message: >-
        condition('RemediationAllowed').status == 'False' ? condition('RemediationAllowed').message :
        string(status.?currentHealthy.orValue(0)) + ' of ' + string(status.expectedMachines) +
        ' machines are healthy'

    # RefVersionsUpToDate=False is only advice: the templates still work.
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: ClusterClass
      current: "['VariablesReady', 'VariablesReconciled'].exists(t, condition(t).status == 'True')"

    # A set that selects no cluster gets an observedGeneration and no condition.
    - apiVersion: addons.cluster.x-k8s.io/v1beta2
      kind: ClusterResourceSet
      current: >-
        condition('ResourcesApplied').present
          ? condition('ResourcesApplied').status == 'True'
          : status.?observedGeneration.hasValue()

    # The Helm add-on retries a release that has failed.
    - apiVersion: addons.cluster.x-k8s.io/v1alpha1
      kind: HelmChartProxy
      current: &ready condition('Ready').status == 'True'
      owns: [helmreleaseproxies.addons.cluster.x-k8s.io]
    - {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, current: *ready}

    # Cluster API Operator rewrites Ready only when it flips, so it keeps an old generation.
    # status.observedGeneration moves only on success.
    - apiVersion: operator.cluster.x-k8s.io/*
      current: >-
        status.conditions.exists(c, c.type == 'Ready' && c.status == 'True') &&
        (has(status.observedGeneration) || condition('Ready').status == 'True') &&
        ['PreflightCheckPassed', 'ProviderInstalled', 'ProviderUpgraded'].all(t, condition(t).status != 'False')
      message: >-
        ['PreflightCheckPassed', 'ProviderInstalled', 'ProviderUpgraded'].map(t, condition(t)).filter(c, c.status == 'False')
          .map(c, c.type + ' is False: ' + (c.message != '' ? c.message : c.reason))[0]
      available: status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')

    - apiVersion: runtime.cluster.x-k8s.io/v1beta2
      kind: ExtensionConfig
      current: condition('Discovered').status == 'True'

    - apiVersion: ipam.cluster.x-k8s.io/v1beta2
      kind: IPAddressClaim
      current: status.addressRef.name != '' && condition('Ready').status != 'False'

    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDrainRule, use: Exists}
    - {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSetBinding, use: Exists}
    - {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddress, use: Exists}

    # Providers. Templates and most identities are never reported on. The kinds under contract set
    # status.ready or status.initialization once and never clear it, so the conditions count too.
    # Ready may leave out a part, such as the add-ons of EKS, whose failure shows in its severity.
    - apiVersion: infrastructure.cluster.x-k8s.io/*
      failed: &provider-failed >-
        self.?status.?failureReason.orValue('') != '' ||
        self.?status.?failureMessage.orValue('') != '' ||
        defaultStatus() == 'Failed'
      current: &provider >-
        kind.endsWith('Template') ||
        (kind.endsWith('Identity') && size(self.?status.orValue({})) == 0) ||
        (kind.matches('(Cluster|ControlPlane|Machine|MachinePool)$') ||
         (kind.endsWith('Config') && apiVersion.startsWith('bootstrap.'))
          ? [[status.?ready, status.?initialization.?provisioned,
              status.?initialization.?controlPlaneInitialized,
              status.?initialization.?dataSecretCreated]].all(flags,
              flags.all(f, f.orValue(true) == true) &&
              (flags.exists(f, f.hasValue()) || ['Ready', 'Available'].exists(t, condition(t).present))) &&
            ['Ready', 'Available'].all(t, !condition(t).present || condition(t).status == 'True') &&
            !(status.?conditions.orValue([]) + status.?v1beta2.?conditions.orValue([])).exists(c,
              c.?status.orValue('') == 'True'
                ? c.?type.orValue('').matches(
                    '(Progressing|Creating|Updating|RollingOut|ScalingUp|ScalingDown|Remediating|Deleting)$')
                : c.?severity.orValue('') in ['Error', 'Warning'])
          : defaultStatus() == 'Current')
      message: &provider-message >-
        defaultStatus() != 'Current' ? '' :
        status.conditions.filter(c, c.status == 'True'
          ? c.type.matches('(Creating|Updating|RollingOut|ScalingUp|ScalingDown|Remediating|Deleting)$')
          : c.?severity.orValue('') in ['Error', 'Warning'])
        .map(c, c.type + ' is ' + c.status + (c.status == 'True' ? '' : ': ' + c.?message.orValue(c.?reason.orValue(''))))[0]
    - apiVersion: controlplane.cluster.x-k8s.io/*
      failed: *provider-failed
      current: *provider
      message: *provider-message
      # KubeadmControlPlane uses these too. v1beta1's Available is set once, so status.ready counts as well.
      # A v1beta2 provider may have neither.
      available: >-
        self.?spec.?replicas.orValue(1) == 0 ||
        [status.?v1beta2.?conditions.orValue(status.?conditions.orValue([])).filter(c, c.type == 'Available')].all(found,
          size(found) > 0 ? found[0].status == 'True' && status.?ready.orValue(true) :
          has(status.ready) ? status.ready :
          status.initialization.controlPlaneInitialized &&
          !status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.status == 'False'))
      owns: [machines.cluster.x-k8s.io]
    - apiVersion: bootstrap.cluster.x-k8s.io/*
      failed: *provider-failed
      current: *provider
      message: *provider-message
    - apiVersion: "*.cluster.x-k8s.io/*"
      failed: *provider-failed
      current: *provider
      message: *provider-message
