# KubeVirt and its Containerized Data Importer (CDI).
# Checked against the source of kubevirt/kubevirt v1.9.0 and kubevirt/containerized-data-importer v1.66.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kubevirt
spec:
  rules:
    # Every error in printableStatus, CrashLoopBackOff included, is retried. A machine that is told to
    # be off is Current once it is; printableStatus defaults to Stopped, so Ready must be there too.
    # KubeVirt advances observedGeneration only for a running guest, so a machine edited since it last
    # started is InProgress. `suspendPolicy: Ready` accepts a stopped one. Failure is an error that is
    # retried, such as a hotplug's, and leaves Ready as it was.
    - apiVersion: kubevirt.io/*
      kind: VirtualMachine
      inProgress: condition('Failure').status == 'True'
      current: >-
        spec.?runStrategy.orValue('') == 'Halted' || !spec.?running.orValue(true) ?
        status.printableStatus == 'Stopped' && condition('Ready').status == 'False' :
        condition('Ready').status == 'True' && condition('RestartRequired').status != 'True'
      reason: >-
        condition('Failure').status == 'True' ? condition('Failure').reason :
        condition('RestartRequired').status == 'True' ? 'RestartRequired' : status.printableStatus
      message: >-
        condition('Failure').status == 'True' ? condition('Failure').message :
        condition('RestartRequired').status == 'True' ? 'a change waits for a restart' :
        condition('Ready').status == 'True' ? 'the machine is ' + status.printableStatus : ''
      suspended: >-
        spec.?runStrategy.orValue('') == 'Halted' || !spec.?running.orValue(true) ||
        condition('Paused').status == 'True'
      available: >-
        condition('Ready').status == 'True' || condition('Paused').status == 'True' ||
        spec.?runStrategy.orValue('') == 'Halted' || !spec.?running.orValue(true)

    # Conditions such as LiveMigratable describe the guest, and are False on many healthy ones.
    # Ready stays True while a change to a running guest is under way or is retried.
    - apiVersion: kubevirt.io/*
      kind: VirtualMachineInstance
      failed: status.phase == 'Failed'
      current: >-
        status.phase == 'Succeeded' ||
        status.phase == 'Running' && condition('Ready').status == 'True' &&
        condition('Synchronized').status != 'False' &&
        ['HotVCPUChange', 'HotMemoryChange', 'VolumesChange'].all(t, condition(t).status != 'True')
      message: >-
        condition('Synchronized').status == 'False' ? condition('Synchronized').message :
        status.conditions.filter(c, c.type.endsWith('Change') && c.status == 'True')[0].type + ' is under way'
      available: condition('Ready').status == 'True' || condition('Paused').status == 'True'

    - apiVersion: kubevirt.io/*
      kind: VirtualMachineInstanceMigration
      failed: status.phase == 'Failed'
      current: status.phase == 'Succeeded'
      message: "'the migration is ' + status.phase"

    # The installations. Available stays True through an upgrade.
    - apiVersion: kubevirt.io/*
      kind: KubeVirt
      current: &deployed >-
        status.phase == 'Deployed' && condition('Available').status == 'True' &&
        condition('Progressing').status != 'True' && condition('Degraded').status != 'True'
      available: &available condition('Available').status == 'True'
    - {apiVersion: cdi.kubevirt.io/*, kind: CDI, current: *deployed, available: *available}

    # Running is False both after the transfer and while it crashes, when it holds the cause.
    # A volume that waits for its first consumer is InProgress, like its claim.
    - apiVersion: cdi.kubevirt.io/*
      kind: DataVolume
      failed: status.phase == 'Failed'
      current: status.phase == 'Succeeded'
      reason: status.phase
      message: condition('Running').message

    # Instance types and preferences are configuration only.
    - {apiVersion: instancetype.kubevirt.io/*, use: Exists}
