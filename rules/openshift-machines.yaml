# OpenShift's machines and their configuration.
# Checked against the source of openshift/machine-config-operator 7ff337a4f and openshift/machine-api-operator 951196122.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: openshift-machines
spec:
  rules:
    # A paused pool that is behind is neither Updated nor Updating. A degraded node or render is retried.
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfigPool
      current: >-
        condition('Updated').status == 'True' && condition('Updating').status != 'True' &&
        !status.conditions.exists(c, c.type.endsWith('Degraded') && c.status == 'True') &&
        self.?spec.?configuration.?name.optMap(name, name == status.configuration.name).orValue(true)
      message: >-
        (status.conditions.filter(c, c.type.endsWith('Degraded') && c.status == 'True' && c.?message.orValue('') != '')
           .map(c, c.message) +
         ['%d of %d machines are updated'.format([status.updatedMachineCount, status.machineCount])])[0]
      # readyMachineCount leaves out the machines that serve with the old configuration.
      available: status.machineCount == 0 || status.unavailableMachineCount < status.machineCount

    # The conditions are a log, and only the last one counts. Success means that a MachineConfig is written,
    # not that the nodes have it. A pool that is missing may yet arrive.
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      failed: >-
        status.conditions.last().?message.orValue('')
          .matches('^Error: KubeletConfig(uration: |.s LogLevel | could not be unmarshalled)')
      current: &logged >-
        status.conditions.last().optMap(c, c.type in ['Success', 'Accepted'] && c.status == 'True').orValue(false)
      message: &last status.conditions.last().value().message
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: ContainerRuntimeConfig
      failed: >-
        status.conditions.last().?message.orValue('').matches('^Error: (invalid |containerRuntimeConfig is not valid)')
      current: *logged
      message: *last

    - apiVersion: machineconfiguration.openshift.io/v1
      kind: ControllerConfig
      current: >-
        condition('TemplateControllerCompleted').status == 'True' &&
        ['TemplateControllerRunning', 'TemplateControllerFailing'].all(t, condition(t).status != 'True')

    # Its observedGeneration is written one ahead of its generation. The steps of an update are False at rest.
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfigNode
      ignoreObservedGeneration: true
      current: >-
        status.conditions.exists(c, c.type == 'Updated' && c.status == 'True') &&
        !status.conditions.exists(c, c.status == 'True' && (c.type.endsWith('Degraded') || c.type.endsWith('Progressing'))) &&
        self.?spec.?configVersion.?desired.optMap(name, name == status.configVersion.current).orValue(true)

    # Succeeded is False from the start.
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineOSBuild
      failed: "['Failed', 'Interrupted'].exists(t, condition(t).status == 'True')"
      current: condition('Succeeded').status == 'True'
      message: status.conditions.filter(c, c.status == 'True').map(c, c.type + ' ' + c.?message.orValue('')).join('; ').trim()
      available: "['Prepared', 'Building'].exists(t, condition(t).status == 'True')"
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineOSConfig
      current: status.currentImagePullSpec != ''

    # Their progress shows on the pool and on each MachineConfigNode.
    - {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, use: Exists}
    - {apiVersion: machineconfiguration.openshift.io/v1, kind: PinnedImageSet, use: Exists}

    # Provisioned means that the instance exists and has not joined as a node. Failed is never left.
    - apiVersion: machine.openshift.io/v1beta1
      kind: Machine
      jsonPath: {path: "{.status.phase}", current: [Running], failed: [Failed], message: "{.status.errorMessage}"}

    # Counts of none are left out.
    - apiVersion: machine.openshift.io/v1beta1
      kind: MachineSet
      failed: has(status.errorReason)
      current: >-
        [self.?spec.?replicas.orValue(status.replicas)].all(wanted,
          status.?replicas.orValue(0) == wanted && status.?readyReplicas.orValue(0) == wanted &&
          status.?availableReplicas.orValue(wanted) == wanted)
      available: status.?readyReplicas.orValue(0) > 0 || spec.replicas == 0
      owns: [machines.machine.openshift.io]

    - apiVersion: machine.openshift.io/v1
      kind: ControlPlaneMachineSet
      current: >-
        condition('Available').status == 'True' && ['Progressing', 'Degraded', 'Error'].all(t, condition(t).status != 'True')
      suspended: self.?spec.?state.orValue('') == 'Inactive'
      # Available is False as soon as one machine is missing, but a majority keeps the control plane up.
      available: >-
        status.conditions.exists(c, c.type == 'Available' && c.status == 'True') || status.readyReplicas * 2 > spec.replicas
      owns: [machines.machine.openshift.io]

    - apiVersion: machine.openshift.io/v1beta1
      kind: MachineHealthCheck
      current: >-
        (condition('RemediationAllowed').present ? condition('RemediationAllowed').status == 'True'
                                                 : has(status.expectedMachines)) &&
        status.?currentHealthy.orValue(0) >= status.?expectedMachines.orValue(0)
      available: condition('RemediationAllowed').status == 'True'
