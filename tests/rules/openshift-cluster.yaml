- why: nothing reports on it
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: OAuth, metadata: {name: a, generation: 2}}
- why: diagnostics are turned off
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: a, generation: 2}, status: {conditions: [{type: NetworkDiagnosticsAvailable, status: "False", reason: Disabled}]}}
- why: just created
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: a, generation: 2}}
- why: settled, and holding back the next upgrade
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}, {type: Upgradeable, status: "False"}]}}
- why: rolling
  status: InProgress
  available: true
  message: "2 of 3"
  object: {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: AsExpected, message: "2 of 3"}]}}
- why: down
  status: InProgress
  available: false
  object: {apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "False"}, {type: Degraded, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: a, generation: 2}}
- why: disconnected
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Failing, status: "False"}, {type: Progressing, status: "False"}, {type: RetrievedUpdates, status: "False", reason: RemoteFailed}], history: [{state: Completed}, {state: Partial}]}}
- why: updating
  status: InProgress
  available: true
  object: {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
- why: failing
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Failing, status: "True"}]}}
- why: a refused release
  status: InProgress
  message: "unsigned"
  object: {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: ReleaseAccepted, status: "False", message: "unsigned"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: Ingress, metadata: {name: a, generation: 2}}
- why: a part is degraded
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: Ingress, metadata: {name: a, generation: 2}, status: {componentRoutes: [{conditions: [{type: Degraded, status: "True"}]}]}}
- why: a part is not in use
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: Ingress, metadata: {name: a, generation: 2}, status: {componentRoutes: [{conditions: [{type: Available, status: "False"}, {type: Degraded, status: "False"}]}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: Authentication, metadata: {name: a, generation: 2}}
- why: a part is degraded
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: Authentication, metadata: {name: a, generation: 2}, status: {oidcClients: [{conditions: [{type: Degraded, status: "True"}]}]}}
- why: a part is not in use
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: Authentication, metadata: {name: a, generation: 2}, status: {oidcClients: [{conditions: [{type: Available, status: "False"}, {type: Degraded, status: "False"}]}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: OperatorHub, metadata: {name: a, generation: 2}}
- why: a source was not applied
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: OperatorHub, metadata: {name: a, generation: 2}, status: {sources: [{name: a, status: Error, message: unknown}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: CRIOCredentialProviderConfig, metadata: {name: a, generation: 2}}
- why: not rendered
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: CRIOCredentialProviderConfig, metadata: {name: a, generation: 2}, status: {conditions: [{type: MachineConfigRendered, status: "False"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: config.openshift.io/v1, kind: ImagePolicy, metadata: {name: a, generation: 2}}
- why: overridden by a cluster policy
  status: InProgress
  object: {apiVersion: config.openshift.io/v1, kind: ImagePolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Pending, status: "False", reason: ConflictScopes}]}}
- why: just created
  status: InProgress
  object: {apiVersion: operator.openshift.io/v1, kind: KubeAPIServer, metadata: {name: a, generation: 2}}
- why: only some controllers have reported
  status: InProgress
  available: false
  object: {apiVersion: operator.openshift.io/v1, kind: KubeAPIServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: NodeControllerDegraded, status: "False"}]}}
- why: settled
  status: Current
  object: {apiVersion: operator.openshift.io/v1, kind: KubeAPIServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: StaticPodsAvailable, status: "True"}, {type: NodeInstallerProgressing, status: "False"}, {type: Encrypted, status: "False"}, {type: FeatureGatesUpgradeable, status: "False"}], latestAvailableRevision: 3, nodeStatuses: [{currentRevision: 3}]}}
- why: a node is a revision behind
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1, kind: KubeAPIServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: StaticPodsAvailable, status: "True"}], latestAvailableRevision: 3, nodeStatuses: [{currentRevision: 2}]}}
- why: a part is degraded
  status: InProgress
  message: "no room"
  object: {apiVersion: operator.openshift.io/v1, kind: KubeAPIServer, metadata: {name: a, generation: 2}, status: {conditions: [{type: StaticPodsAvailable, status: "True"}, {type: InstallerDegraded, status: "True", message: "no room"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: operator.openshift.io/v1, kind: CloudCredential, metadata: {name: a, generation: 2}}
- why: unmanaged
  status: Current
  suspended: true
  object: {apiVersion: operator.openshift.io/v1, kind: Console, metadata: {name: a, generation: 2}, spec: {managementState: Unmanaged}, status: {conditions: [{type: DeploymentAvailable, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: a, generation: 2}}
- why: on the host network
  status: Current
  object: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: a, generation: 2}, status: {conditions: [{type: Admitted, status: "True"}, {type: Available, status: "True"}, {type: Degraded, status: "False"}, {type: LoadBalancerManaged, status: "False"}, {type: DNSReady, status: "False"}]}}
- why: its domain is taken
  status: InProgress
  message: "conflicts"
  object: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: a, generation: 2}, status: {conditions: [{type: Admitted, status: "False", reason: Invalid, message: "conflicts"}]}}
- why: rolling
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: a, generation: 2}, status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: imageregistry.operator.openshift.io/v1, kind: Config, metadata: {name: a, generation: 2}}
- why: removed
  status: Current
  object: {apiVersion: imageregistry.operator.openshift.io/v1, kind: Config, metadata: {name: a, generation: 2}, spec: {managementState: Removed}, status: {conditions: [{type: Available, status: "True", reason: Removed}, {type: Progressing, status: "False"}, {type: Removed, status: "True"}, {type: StorageExists, status: "False"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: ingress.operator.openshift.io/v1, kind: DNSRecord, metadata: {name: a, generation: 2}}
- why: published
  status: Current
  object: {apiVersion: ingress.operator.openshift.io/v1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {zones: [{conditions: [{type: Published, status: "True"}]}]}}
- why: published by an older release
  status: Current
  object: {apiVersion: ingress.operator.openshift.io/v1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {zones: [{conditions: [{type: Failed, status: "False"}]}]}}
- why: one zone refuses
  status: InProgress
  object: {apiVersion: ingress.operator.openshift.io/v1, kind: DNSRecord, metadata: {name: a, generation: 2}, status: {zones: [{conditions: [{type: Published, status: "True"}]}, {conditions: [{type: Published, status: "False"}]}]}}
- why: unmanaged
  status: Current
  object: {apiVersion: ingress.operator.openshift.io/v1, kind: DNSRecord, metadata: {name: a, generation: 2}, spec: {dnsManagementPolicy: Unmanaged}, status: {zones: [{conditions: [{type: Published, status: "Unknown"}]}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: ImageContentSourcePolicy, metadata: {name: a, generation: 2}}
- why: just created
  status: InProgress
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: ClusterAPI, metadata: {name: a, generation: 2}}
- why: installed
  status: Current
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: ClusterAPI, metadata: {name: a, generation: 2}, status: {currentRevision: a, desiredRevision: a}}
- why: running
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: EtcdBackup, metadata: {name: a, generation: 2}, status: {conditions: [{type: BackupPending, status: "True"}]}}
- why: saved
  status: Current
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: EtcdBackup, metadata: {name: a, generation: 2}, status: {conditions: [{type: BackupCompleted, status: "True"}]}}
- why: skipped
  status: Failed
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: EtcdBackup, metadata: {name: a, generation: 2}, status: {conditions: [{type: BackupSkipped, status: "True"}]}}
- why: not started
  status: InProgress
  object: {apiVersion: insights.openshift.io/v1, kind: DataGather, metadata: {name: a, generation: 2}, status: {conditions: [{type: Progressing, status: "False", reason: DataGatherPending}]}}
- why: gathered
  status: Current
  object: {apiVersion: insights.openshift.io/v1, kind: DataGather, metadata: {name: a, generation: 2}, status: {conditions: [{type: Progressing, status: "False", reason: GatheringSucceeded}]}}
- why: it ended badly
  status: Failed
  object: {apiVersion: insights.openshift.io/v1, kind: DataGather, metadata: {name: a, generation: 2}, status: {conditions: [{type: Progressing, status: "False", reason: GatheringFailed}]}}
- why: just created
  status: InProgress
  object: {apiVersion: samples.operator.openshift.io/v1, kind: Config, metadata: {name: a, generation: 2}}
- why: installed
  status: Current
  object: {apiVersion: samples.operator.openshift.io/v1, kind: Config, metadata: {name: a, generation: 2}, status: {conditions: [{type: SamplesExist, status: "True"}, {type: ImportImageErrorsExist, status: "False"}]}}
- why: removed
  status: Current
  object: {apiVersion: samples.operator.openshift.io/v1, kind: Config, metadata: {name: a, generation: 2}, spec: {managementState: Removed}, status: {managementState: Removed, conditions: [{type: SamplesExist, status: "False"}]}}
- why: imports are retried
  status: InProgress
  object: {apiVersion: samples.operator.openshift.io/v1, kind: Config, metadata: {name: a, generation: 2}, status: {conditions: [{type: SamplesExist, status: "True"}, {type: ImportImageErrorsExist, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: monitoring.openshift.io/v1, kind: AlertRelabelConfig, metadata: {name: a, generation: 2}}
- why: an edit of a kind that never says Available
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1, kind: MachineConfiguration, metadata: {name: a, generation: 2},
    spec: {}, status: {observedGeneration: 1}}
- why: it is being removed as asked
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1, kind: Console, metadata: {name: a, generation: 2},
    spec: {managementState: Removed}, status: {conditions: [{type: DeploymentAvailable, status: "False"}]}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: a, generation: 2},
    spec: {replicas: 0}, status: {conditions: [{type: Available, status: "False"}]}}
- why: the last revision runs while the next is installed
  status: InProgress
  available: true
  object: {apiVersion: operator.openshift.io/v1alpha1, kind: ClusterAPI, metadata: {name: a, generation: 2},
    status: {currentRevision: a, desiredRevision: b}}
