- why: the state of the cloud resource is not read
  status: Current
  object: {apiVersion: dataflow.cnrm.cloud.google.com/v1beta1, kind: DataflowJob, status: {state: JOB_STATE_RUNNING, conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: a failed update is retried
  status: InProgress
  reason: UpdateFailed
  message: quota exceeded
  object: {apiVersion: dataflow.cnrm.cloud.google.com/v1beta1, kind: DataflowJob, status: {conditions: [{type: Ready, status: "False", reason: UpdateFailed, message: quota exceeded}]}}
- why: a dependency may yet arrive
  status: InProgress
  object: {apiVersion: dataflow.cnrm.cloud.google.com/v1beta1, kind: DataflowJob, status: {conditions: [{type: Ready, status: "False", reason: DependencyNotFound}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: dataflow.cnrm.cloud.google.com/v1beta1, kind: DataflowJob}
- why: updating
  status: InProgress
  object: {apiVersion: artifactregistry.cnrm.cloud.google.com/v1beta1, kind: ArtifactRegistryRepository, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: bigquery.cnrm.cloud.google.com/v1beta1, kind: BigQueryDataset, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: bigtable.cnrm.cloud.google.com/v1beta1, kind: BigtableInstance, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeNetwork, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: dns.cnrm.cloud.google.com/v1beta1, kind: DNSRecordSet, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMServiceAccount, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: kms.cnrm.cloud.google.com/v1beta1, kind: KMSKeyRing, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: logging.cnrm.cloud.google.com/v1beta1, kind: LoggingLogSink, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: monitoring.cnrm.cloud.google.com/v1beta1, kind: MonitoringAlertPolicy, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: pubsub.cnrm.cloud.google.com/v1beta1, kind: PubSubTopic, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: redis.cnrm.cloud.google.com/v1beta1, kind: RedisInstance, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1, kind: Project, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: run.cnrm.cloud.google.com/v1beta1, kind: RunService, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1, kind: SecretManagerSecret, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: servicenetworking.cnrm.cloud.google.com/v1beta1, kind: ServiceNetworkingConnection, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: serviceusage.cnrm.cloud.google.com/v1beta1, kind: Service, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: spanner.cnrm.cloud.google.com/v1beta1, kind: SpannerInstance, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: updating
  status: InProgress
  object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, status: {conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: up to date
  status: Current
  object: {apiVersion: storage.cnrm.cloud.google.com/v1beta1, kind: StorageBucket, status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}}
- why: healthy
  status: Current
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnector, status: {healthy: true}}
- why: not healthy
  status: InProgress
  message: no credentials
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnector, status: {healthy: false, errors: [no credentials]}}
- why: healthy
  status: Current
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ControllerResource, status: {healthy: true}}
- why: not healthy
  status: InProgress
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ControllerResource, status: {healthy: false}}
- why: healthy, with the generation left at 0
  status: Current
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ControllerReconciler, metadata: {name: a, generation: 2}, status: {healthy: true, observedGeneration: 0}}
- why: healthy, with the generation left at 0
  status: Current
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: NamespacedControllerReconciler, metadata: {name: a, generation: 2}, status: {healthy: true, observedGeneration: 0}}
- why: healthy, with the generation left at 0
  status: Current
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: MutatingWebhookConfigurationCustomization, metadata: {name: a, generation: 2}, status: {healthy: true, observedGeneration: 0}}
- why: healthy, with the generation left at 0
  status: Current
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ValidatingWebhookConfigurationCustomization, metadata: {name: a, generation: 2}, status: {healthy: true, observedGeneration: 0}}
- why: refused
  status: InProgress
  message: no such webhook
  object: {apiVersion: customize.core.cnrm.cloud.google.com/v1beta1, kind: ValidatingWebhookConfigurationCustomization, metadata: {name: a, generation: 2}, status: {healthy: false, observedGeneration: 0, errors: [no such webhook]}}
- why: a failed update leaves the instance
  status: InProgress
  available: true
  object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, selfLink: b, conditions: [{type: Ready, status: "False", reason: UpdateFailed}]}}
- why: a failed creation
  status: InProgress
  available: false
  object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: UpdateFailed}]}}
- why: being created
  status: InProgress
  available: false
  object: {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, metadata: {name: a, generation: 1},
    status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: a kind with no other field is updated
  status: InProgress
  available: true
  object: {apiVersion: pubsub.cnrm.cloud.google.com/v1beta1, kind: PubSubTopic, metadata: {name: a, generation: 2},
    status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: Updating}]}}
- why: the operator is not healthy
  status: InProgress
  available: false
  object: {apiVersion: core.cnrm.cloud.google.com/v1beta1, kind: ConfigConnector, metadata: {name: a, generation: 2},
    status: {healthy: false, errors: [bad]}}
