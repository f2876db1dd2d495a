- why: just created
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 2}}
- why: updated
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 2}, spec: {configuration: {name: b}}, status: {conditions: [{type: Updated, status: "True"}, {type: Updating, status: "False"}, {type: Degraded, status: "False"}], configuration: {name: b}}}
- why: a new configuration is rendered
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 2}, spec: {configuration: {name: b}}, status: {conditions: [{type: Updated, status: "True"}], configuration: {name: a}}}
- why: updating
  status: InProgress
  available: true
  message: "1 of 3"
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 2}, status: {machineCount: 3, updatedMachineCount: 1, unavailableMachineCount: 1, conditions: [{type: Updated, status: "False"}, {type: Updating, status: "True"}]}}
- why: paused and behind
  status: InProgress
  suspended: true
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 2}, spec: {paused: true}, status: {machineCount: 3, updatedMachineCount: 1, unavailableMachineCount: 1, conditions: [{type: Updated, status: "False"}, {type: Updating, status: "False"}]}}
- why: a render fails
  status: InProgress
  message: "bad file"
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: a, generation: 2}, status: {machineCount: 3, updatedMachineCount: 1, unavailableMachineCount: 1, conditions: [{type: Updated, status: "True"}, {type: RenderDegraded, status: "True", message: "bad file"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: a, generation: 2}}
- why: mended
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Failure, status: "False", message: "Error: KubeletConfiguration: clusterDNS is not allowed"}, {type: Success, status: "True"}]}}
- why: its pool may yet arrive
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "False", message: "Error: could not find any MachineConfigPool"}]}}
- why: an invalid setting
  status: Failed
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "True", message: "Error: KubeletConfiguration: clusterDNS is not allowed"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ContainerRuntimeConfig, metadata: {name: a, generation: 2}}
- why: mended
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ContainerRuntimeConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Failure, status: "False", message: "Error: invalid PidsLimit 1"}, {type: Success, status: "True"}]}}
- why: its pool may yet arrive
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ContainerRuntimeConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "False", message: "Error: could not find any MachineConfigPool"}]}}
- why: an invalid setting
  status: Failed
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ContainerRuntimeConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "True", message: "Error: invalid PidsLimit 1"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ControllerConfig, metadata: {name: a, generation: 2}}
- why: completed
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ControllerConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: TemplateControllerCompleted, status: "True"}, {type: TemplateControllerRunning, status: "False"}]}}
- why: failing
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: ControllerConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: TemplateControllerCompleted, status: "False"}, {type: TemplateControllerFailing, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigNode, metadata: {name: a, generation: 2}}
- why: at rest
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigNode, metadata: {name: a, generation: 2}, spec: {configVersion: {desired: b}}, status: {observedGeneration: 3, conditions: [{type: Updated, status: "True"}, {type: UpdateComplete, status: "False"}], configVersion: {current: b}}}
- why: a new configuration is wanted
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigNode, metadata: {name: a, generation: 2}, spec: {configVersion: {desired: b}}, status: {conditions: [{type: Updated, status: "True"}], configVersion: {current: a}}}
- why: building
  status: InProgress
  available: true
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineOSBuild, metadata: {name: a, generation: 2}, status: {conditions: [{type: Building, status: "True"}, {type: Succeeded, status: "False"}, {type: Failed, status: "False"}]}}
- why: built
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineOSBuild, metadata: {name: a, generation: 2}, status: {conditions: [{type: Building, status: "False"}, {type: Succeeded, status: "True"}]}}
- why: interrupted
  status: Failed
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineOSBuild, metadata: {name: a, generation: 2}, status: {conditions: [{type: Interrupted, status: "True"}, {type: Succeeded, status: "False"}]}}
- why: no image yet
  status: InProgress
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineOSConfig, metadata: {name: a, generation: 2}, status: {observedGeneration: 2}}
- why: built
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineOSConfig, metadata: {name: a, generation: 2}, status: {currentImagePullSpec: a}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: PinnedImageSet, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig, metadata: {name: a, generation: 2}}
- why: just created
  status: InProgress
  object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2}}
- why: not a node yet
  status: InProgress
  object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2}, status: {phase: Provisioned}}
- why: running
  status: Current
  object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2}, status: {phase: Running}}
- why: its instance is gone
  status: Failed
  message: "gone"
  object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2}, status: {phase: Failed, errorMessage: gone}}
- why: just created
  status: InProgress
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2, availableReplicas: 2}}
- why: scaled to none
  status: Current
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 2}, spec: {replicas: 0}, status: {replicas: 0}}
- why: no machine is ready
  status: InProgress
  available: false
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {replicas: 2}}
- why: scaling up
  status: InProgress
  available: true
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 2}, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 2}}
- why: an invalid template
  status: Failed
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: a, generation: 2}, status: {replicas: 0, errorReason: InvalidConfiguration}}
- why: just created
  status: InProgress
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineHealthCheck, metadata: {name: a, generation: 2}}
- why: nothing to watch
  status: Current
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineHealthCheck, metadata: {name: a, generation: 2}, status: {expectedMachines: 0, currentHealthy: 0, conditions: [{type: RemediationAllowed, status: "True"}]}}
- why: too many are unhealthy
  status: InProgress
  available: false
  object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineHealthCheck, metadata: {name: a, generation: 2}, status: {expectedMachines: 3, currentHealthy: 1, conditions: [{type: RemediationAllowed, status: "False"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, metadata: {name: a, generation: 2}}
- why: updated
  status: Current
  object: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: AllReplicasUpdated}, {type: Error, status: "False"}]}}
- why: inactive and behind
  status: InProgress
  suspended: true
  available: true
  object: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, metadata: {name: a, generation: 2}, spec: {state: Inactive}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NeedsUpdateReplicas}]}}
- why: an edit that has not been seen
  status: InProgress
  available: true
  object: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, metadata: {name: a, generation: 2},
    spec: {replicas: 3}, status: {observedGeneration: 1, conditions: [{type: Available, status: "True", observedGeneration: 1}]}}
- why: one machine of three is lost
  status: InProgress
  available: true
  object: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, metadata: {name: a, generation: 2},
    spec: {replicas: 3}, status: {readyReplicas: 2, conditions: [{type: Available, status: "False"}]}}
- why: two machines of three are lost
  status: InProgress
  available: false
  object: {apiVersion: machine.openshift.io/v1, kind: ControlPlaneMachineSet, metadata: {name: a, generation: 2},
    spec: {replicas: 3}, status: {readyReplicas: 1, conditions: [{type: Available, status: "False"}]}}
