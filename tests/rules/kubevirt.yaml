- why: running
  status: Current
  suspended: false
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Always}, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}, {type: LiveMigratable, status: "False"}]}}
- why: a crash loop is retried
  status: InProgress
  reason: CrashLoopBackOff
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Always}, status: {printableStatus: CrashLoopBackOff, conditions: [{type: Ready, status: "False"}]}}
- why: a change waits for a restart
  status: InProgress
  reason: RestartRequired
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {running: true}, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}, {type: RestartRequired, status: "True"}]}}
- why: halted as asked
  status: Current
  suspended: true
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Halted}, status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False", reason: VMINotExists}]}}
- why: told to stop and still running
  status: InProgress
  suspended: true
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {running: false}, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}]}}
- why: Stopped is only the default
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Halted}, status: {printableStatus: Stopped}}
- why: stopped but meant to run
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Always}, status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False"}]}}
- why: running and not migratable
  status: Current
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: LiveMigratable, status: "False"}]}}
- why: the guest fails its probe
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
- why: the guest crashed
  status: Failed
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Failed}}
- why: migrated
  status: Current
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstanceMigration, status: {phase: Succeeded}}
- why: running is not done
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstanceMigration, status: {phase: Running}}
- why: a migration is not retried
  status: Failed
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstanceMigration, status: {phase: Failed}}
- why: deployed
  status: Current
  object: {apiVersion: kubevirt.io/v1, kind: KubeVirt, status: {phase: Deployed, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]}}
- why: available in an upgrade
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: KubeVirt, status: {phase: Deployed, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: UpdateInProgress}]}}
- why: deployed
  status: Current
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: CDI, status: {phase: Deployed, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]}}
- why: degraded
  status: InProgress
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: CDI, status: {phase: Deployed, conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}}
- why: imported
  status: Current
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: Succeeded, conditions: [{type: Ready, status: "True"}, {type: Running, status: "False", reason: Completed}]}}
- why: an import that crashes is restarted
  status: InProgress
  message: no such host
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: ImportInProgress, conditions: [{type: Ready, status: "False"}, {type: Running, status: "False", reason: Error, message: no such host}]}}
- why: no consumer yet
  status: InProgress
  reason: WaitForFirstConsumer
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: WaitForFirstConsumer}}
- why: failed
  status: Failed
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: DataVolume, status: {phase: Failed}}
- why: configuration only
  status: Current
  object: {apiVersion: instancetype.kubevirt.io/v1beta1, kind: VirtualMachineClusterInstancetype}
- why: running, but a volume cannot be attached
  status: InProgress
  reason: HotPlugVolumeError
  message: no such claim
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Always}, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}, {type: Failure, status: "True", reason: HotPlugVolumeError, message: no such claim}]}}
- why: halted, but its disks cannot be created
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, spec: {runStrategy: Halted}, status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False"}, {type: Failure, status: "True", reason: FailedCreate}]}}
- why: a change to the guest is retried
  status: InProgress
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Synchronized, status: "False", message: cannot mount the disk}]}}
- why: more CPUs wait for a migration
  status: InProgress
  message: HotVCPUChange
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: HotVCPUChange, status: "True"}]}}
- why: the guest runs on while a hotplug fails
  status: InProgress
  available: true
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a, generation: 2},
    spec: {runStrategy: Always}, status: {printableStatus: Running, conditions: [{type: Ready, status: "True"}, {type: Failure, status: "True", reason: HotPlugCPUError, message: no room}]}}
- why: an edit of a halted machine
  status: InProgress
  available: true
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a, generation: 2},
    spec: {runStrategy: Halted}, status: {observedGeneration: 1, printableStatus: Stopped, conditions: [{type: Ready, status: "False"}]}}
- why: the guest crashes
  status: InProgress
  available: false
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachine, metadata: {name: a, generation: 2},
    spec: {runStrategy: Always}, status: {printableStatus: CrashLoopBackOff, conditions: [{type: Ready, status: "False"}]}}
- why: the guest runs on while a change is retried
  status: InProgress
  available: true
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, metadata: {name: a, generation: 2},
    status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Synchronized, status: "False", message: no room}]}}
- why: the guest is not ready
  status: InProgress
  available: false
  object: {apiVersion: kubevirt.io/v1, kind: VirtualMachineInstance, metadata: {name: a, generation: 2},
    status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
- why: degraded, and still available
  status: InProgress
  available: true
  object: {apiVersion: kubevirt.io/v1, kind: KubeVirt, metadata: {name: a, generation: 2},
    status: {phase: Deployed, conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}}
- why: degraded, and still available
  status: InProgress
  available: true
  object: {apiVersion: cdi.kubevirt.io/v1beta1, kind: CDI, metadata: {name: a, generation: 2},
    status: {phase: Deployed, conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}}
