- why: just created
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2},
    status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}}
- why: severity Error is still retried
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2},
    status: {phase: Provisioned, conditions: [{type: Ready, status: "False", reason: LoadBalancerFailed}]}}
- why: terminal
  status: Failed
  message: no such region
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2},
    status: {failureReason: InvalidConfiguration, failureMessage: no such region, conditions: [{type: Ready, status: "True"}]}}
- why: workers are rolling
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2},
    status: {phase: Provisioned, v1beta2: {conditions: [{type: RollingOut, status: "True"}]}, conditions: [{type: Ready, status: "True"}]}}
- why: available
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {phase: Provisioned, conditions: [{type: Available, status: "True", observedGeneration: 2}, {type: RollingOut, status: "False", observedGeneration: 2}, {type: TopologyReconciled, status: "True", observedGeneration: 2}]}}
- why: only Paused is reported so far
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Paused, status: "False", observedGeneration: 2}]}}
- why: between two steps of an upgrade
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True"}, {type: TopologyReconciled, status: "False", reason: MachineDeploymentsUpgradePending}]}}
- why: old workers remain
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True"}, {type: WorkerMachinesUpToDate, status: "False", reason: NotUpToDate}]}}
- why: a deprecated failure is not terminal in v1beta2
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {deprecated: {v1beta1: {failureReason: UpdateError}}, conditions: [{type: Available, status: "True"}]}}
- why: paused
  status: Current
  suspended: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    spec: {paused: true},
    status: {conditions: [{type: Available, status: "True"}, {type: Paused, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2}}
- why: the node has not joined
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2},
    status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}}
- why: the node is unhealthy
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2},
    status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", reason: NodeConditionsFailed}]}}
- why: failed
  status: Failed
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
- why: running
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 2},
    status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Available, status: "True"}, {type: UpToDate, status: "True"}]}}
- why: waiting out minReadySeconds
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 2},
    status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: Available, status: "False", reason: WaitingForMinReadySeconds}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 3}}
- why: rolled out
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, updatedReplicas: 3, phase: Running, conditions: [{type: Ready, status: "True"}, {type: Available, status: "True"}]}}
- why: old machines still serve
  status: InProgress
  message: "updatedReplicas is 1, not 3"
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, updatedReplicas: 1, phase: Running, conditions: [{type: Ready, status: "True"}, {type: Available, status: "True"}]}}
- why: rolled out
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, upToDateReplicas: 3, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "False"}]}}
- why: available in mid-rollout
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "True"}]}}
- why: scaled to zero
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 0},
    status: {replicas: 0, conditions: [{type: Available, status: "True"}]}}
- why: scaling to zero
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 0},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}]}}
- why: no Ready or Available
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: MachinesReady, status: "True"}, {type: MachinesUpToDate, status: "True"}]}}
- why: machines unknown
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: MachinesReady, status: Unknown}]}}
- why: full
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, phase: Running, conditions: [{type: Ready, status: "True"}]}}
- why: one short
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 2, conditions: [{type: Ready, status: "True"}]}}
- why: available
  status: Current
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}]}}
- why: replacing a member
  status: InProgress
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Remediating, status: "True"}]}}
- why: in v1beta1 Available only means that the API server came up
  status: InProgress
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: Ready, status: "False", reason: ScalingUp}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineHealthCheck, metadata: {name: a, generation: 2}}
- why: all healthy
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineHealthCheck, metadata: {name: a, generation: 2},
    status: {expectedMachines: 2, currentHealthy: 2, conditions: [{type: RemediationAllowed, status: "True"}]}}
- why: none healthy
  status: InProgress
  message: "0 of 2"
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineHealthCheck, metadata: {name: a, generation: 2},
    status: {expectedMachines: 2, conditions: [{type: RemediationAllowed, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, metadata: {name: a, generation: 2}}
- why: outdated references still work
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: VariablesReady, status: "True"}, {type: RefVersionsUpToDate, status: "False"}]}}
- why: the older name
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: ClusterClass, metadata: {name: a, generation: 2},
    status: {conditions: [{type: VariablesReconciled, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: a, generation: 2}}
- why: applied
  status: Current
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ResourcesApplied, status: "True"}]}}
- why: selects no cluster
  status: Current
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2}}
- why: retried
  status: InProgress
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, conditions: [{type: ResourcesApplied, status: "False", reason: NotApplied}]}}
- why: discovered
  status: Current
  object: {apiVersion: runtime.cluster.x-k8s.io/v1beta2, kind: ExtensionConfig, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Discovered, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: runtime.cluster.x-k8s.io/v1beta2, kind: ExtensionConfig, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Discovered, status: "False", reason: Error}]}}
- why: pool exhausted
  status: InProgress
  object: {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddressClaim, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: PoolExhausted}]}}
- why: allocated
  status: Current
  object: {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddressClaim, metadata: {name: a, generation: 2},
    status: {addressRef: {name: a}}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDrainRule, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSetBinding, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: ipam.cluster.x-k8s.io/v1beta2, kind: IPAddress, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureClusterIdentity, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, metadata: {name: a, generation: 2}}
- why: capacity is for the autoscaler
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, metadata: {name: a, generation: 2},
    status: {capacity: {cpu: "2"}}}
- why: just created
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachine, metadata: {name: a, generation: 2}}
- why: only Paused is reported so far
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Paused, status: "False"}]}}
- why: provisioned
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachine, metadata: {name: a, generation: 2},
    status: {initialization: {provisioned: true}, conditions: [{type: Ready, status: "True"}]}}
- why: broke after provisioning
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachine, metadata: {name: a, generation: 2},
    status: {initialization: {provisioned: true}, conditions: [{type: Ready, status: "False", reason: ContainerDeleted}]}}
- why: the flag alone
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, metadata: {name: a, generation: 2},
    status: {ready: true}}
- why: not ready
  status: InProgress
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, metadata: {name: a, generation: 2},
    status: {ready: false}}
- why: terminal
  status: Failed
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster, metadata: {name: a, generation: 2},
    status: {ready: false, failureReason: CreateError}}
- why: ready during an upgrade
  status: InProgress
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "True"}]}}
- why: upgraded
  status: Current
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "False"}]}}
- why: data written
  status: Current
  object: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: {name: a, generation: 2},
    status: {initialization: {dataSecretCreated: true}, conditions: [{type: Ready, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: available, while maxUnavailable hides a worker that is still being built
  status: InProgress
  message: "WorkerMachinesReady is False: no server"
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True"}, {type: WorkerMachinesReady, status: "False", message: no server}]}}
- why: available, while a new machine waits for its node
  status: InProgress
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True"}, {type: ControlPlaneMachinesReady, status: Unknown}]}}
- why: the counts moved before ScalingUp did
  status: InProgress
  message: "status.workers.replicas is 1, not 2"
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {controlPlane: {}, workers: {desiredReplicas: 2, replicas: 1}, conditions: [{type: Available, status: "True"}, {type: ScalingUp, status: "False"}]}}
- why: a managed control plane has no counts
  status: Current
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {controlPlane: {}, workers: {desiredReplicas: 2, replicas: 2}, conditions: [{type: Available, status: "True"}, {type: WorkerMachinesReady, status: "True"}]}}
- why: Ready explains the wait, and Available does not
  status: InProgress
  message: "Ready is Unknown: no node"
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 2},
    status: {phase: Provisioned, conditions: [{type: Available, status: "False", reason: NotReady}, {type: Ready, status: Unknown, message: no node}]}}
- why: the new template is observed, and the old machines are not marked yet
  status: InProgress
  message: "0 of 3 machines are up to date"
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2},
    spec: {replicas: 3},
    status: {observedGeneration: 2, replicas: 3, readyReplicas: 3, upToDateReplicas: 3, deprecated: {v1beta1: {updatedReplicas: 0}}, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "False"}]}}
- why: a machine waits for its node
  status: InProgress
  message: "MachinesReady is Unknown: no node"
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: a, generation: 2},
    spec: {replicas: 1},
    status: {replicas: 1, readyReplicas: 0, conditions: [{type: MachinesReady, status: Unknown, message: no node}]}}
- why: workers scale up
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {workers: {desiredReplicas: 5, readyReplicas: 3}, conditions: [{type: Available, status: "False"}, {type: ControlPlaneAvailable, status: "True", observedGeneration: 1}]}}
- why: no worker is ready
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {workers: {desiredReplicas: 5, readyReplicas: 0}, conditions: [{type: Available, status: "False"}, {type: ControlPlaneAvailable, status: "True"}]}}
- why: the control plane is down
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "False"}, {type: ControlPlaneAvailable, status: "False"}]}}
- why: a control plane that rolls, with no newer conditions
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2},
    status: {controlPlaneReady: true, conditions: [{type: Ready, status: "False", reason: RollingUpdateInProgress}]}}
- why: the newer conditions outrank the flag
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, metadata: {name: a, generation: 2},
    status: {controlPlaneReady: true, conditions: [{type: Ready, status: "False"}], v1beta2: {conditions: [{type: ControlPlaneAvailable, status: "False"}]}}}
- why: out of date, with a ready node
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}, {type: NodeReady, status: "True"}, {type: UpToDate, status: "False"}]}}
- why: its node is not ready
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False"}, {type: NodeReady, status: "False"}, {type: NodeHealthy, status: "False"}]}}
- why: it serves while it scales up
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2}, spec: {replicas: 5},
    status: {replicas: 5, readyReplicas: 3}}
- why: no machine is ready
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a, generation: 2}, spec: {replicas: 5},
    status: {replicas: 5, readyReplicas: 0}}
- why: it serves while it scales up
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: a, generation: 2}, spec: {replicas: 5},
    status: {replicas: 5, readyReplicas: 3}}
- why: no machine is ready
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: a, generation: 2}, spec: {replicas: 5},
    status: {replicas: 5, readyReplicas: 0}}
- why: it serves while it scales up
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 5},
    status: {replicas: 5, readyReplicas: 3}}
- why: no machine is ready
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 5},
    status: {replicas: 5, readyReplicas: 0}}
- why: it serves while it rolls
  status: InProgress
  available: true
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "True", observedGeneration: 1}, {type: RollingOut, status: "True"}]}}
- why: etcd has lost its quorum
  status: InProgress
  available: false
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Available, status: "False"}]}}
- why: once available, with no ready machine now
  status: InProgress
  available: false
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, metadata: {name: a, generation: 2},
    status: {ready: false, conditions: [{type: Available, status: "True"}, {type: Ready, status: "False"}]}}
- why: a managed control plane serves while it is updated
  status: InProgress
  available: true
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a, generation: 2},
    status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneUpdating, status: "True"}]}}
- why: a part outside Ready has failed
  status: InProgress
  message: no such add-on
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a, generation: 2}, status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSAddonsConfigured, status: "False", severity: Error, message: no such add-on}]}}
- why: creation is over
  status: Current
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, metadata: {name: a, generation: 2}, status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: EKSControlPlaneCreating, status: "False", severity: Info}]}}
- why: available with a sick etcd member
  status: InProgress
  message: EtcdClusterHealthy
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, metadata: {name: a, generation: 2}, spec: {replicas: 3}, status: {replicas: 3, readyReplicas: 3, conditions: [{type: Available, status: "True"}, {type: EtcdClusterHealthy, status: "False", reason: NotHealthy}]}}
- why: not a bootstrap configuration
  status: Current
  object: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSARoleConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: RosaRoleConfigReady, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: a, generation: 2}}
- why: installed everywhere
  status: Current
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}]}}
- why: a failed release is retried
  status: InProgress
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, metadata: {name: a, generation: 2}, status: {status: failed, conditions: [{type: Ready, status: "False", reason: HelmInstallOrUpgradeFailed}]}}
- why: deployed
  status: Current
  object: {apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy, metadata: {name: a, generation: 2}, status: {status: deployed, conditions: [{type: Ready, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 2}}
- why: installed, not yet running
  status: InProgress
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: ProviderInstalled, status: "True"}]}}
- why: Ready keeps its generation after an upgrade
  status: Current
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: ProviderInstalled, status: "True", observedGeneration: 2}]}}
- why: an upgrade fails
  status: InProgress
  message: ComponentsUpgradeError
  available: true
  object: {apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider, metadata: {name: a, generation: 2}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "True"}, {type: ProviderUpgraded, status: "False", reason: ComponentsUpgradeError}]}}
- why: an address pool has only counts
  status: Current
  object: {apiVersion: ipam.cluster.x-k8s.io/v1alpha2, kind: InClusterIPPool, metadata: {name: a, generation: 2}, status: {ipAddresses: {total: 8, free: 8}}}
- why: readyReplicas copies replicas, and no Node is ready
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {phase: ScalingUp, replicas: 3, readyReplicas: 3, deprecated: {v1beta1: {unavailableReplicas: 3}}}}
- why: one Node of three is not ready
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {phase: ScalingUp, replicas: 3, readyReplicas: 3, deprecated: {v1beta1: {readyReplicas: 2}}}}
- why: no Machine is ready, and the count of Nodes is out of date
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {phase: Running, replicas: 3, readyReplicas: 0, deprecated: {v1beta1: {readyReplicas: 3}}}}
- why: in v1beta1 the copy is under status.v1beta2
  status: InProgress
  available: false
  object: {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 3},
    status: {phase: ScalingUp, replicas: 3, v1beta2: {readyReplicas: 3}}}
- why: a pool that scales to zero
  status: InProgress
  available: true
  object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, metadata: {name: a, generation: 2}, spec: {replicas: 0},
    status: {phase: ScalingDown, replicas: 1, readyReplicas: 1, deprecated: {v1beta1: {unavailableReplicas: 1}}}}
- why: a control plane that has only its initialization flag, and was edited
  status: InProgress
  available: true
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ExampleControlPlane, metadata: {name: a, generation: 2},
    status: {observedGeneration: 1, initialization: {controlPlaneInitialized: true}}}
- why: an initialized control plane that is not ready
  status: InProgress
  available: false
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ExampleControlPlane, metadata: {name: a, generation: 2},
    status: {initialization: {controlPlaneInitialized: true}, conditions: [{type: Ready, status: "False"}]}}
- why: a control plane that is scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ExampleControlPlane, metadata: {name: a, generation: 2}, spec: {replicas: 0},
    status: {ready: false}}
