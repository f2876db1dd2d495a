- why: installed and healthy
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 2}, {type: Healthy, status: "True", observedGeneration: 2}]}}
- why: the new image cannot be pulled while the old one runs
  status: InProgress
  message: no such tag
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage, observedGeneration: 2, message: no such tag}, {type: Healthy, status: "True"}]}}
- why: installed and healthy
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 2}, {type: Healthy, status: "True", observedGeneration: 2}]}}
- why: the new image cannot be pulled while the old one runs
  status: InProgress
  message: no such tag
  object: {apiVersion: pkg.crossplane.io/v1, kind: Function, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage, observedGeneration: 2, message: no such tag}, {type: Healthy, status: "True"}]}}
- why: installed and healthy
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 2}, {type: Healthy, status: "True", observedGeneration: 2}]}}
- why: the new image cannot be pulled while the old one runs
  status: InProgress
  message: no such tag
  object: {apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage, observedGeneration: 2, message: no such tag}, {type: Healthy, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a, generation: 2}}
- why: health not reported yet
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True"}]}}
- why: an upgrade not yet seen
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 1}, {type: Healthy, status: "True", observedGeneration: 1}]}}
- why: just created
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2}}
- why: v1
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "True"}]}}
- why: v1, unhealthy
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "False", reason: UnhealthyPackageRevision}]}}
- why: v1, signature refused
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "True"}, {type: Verified, status: "False", reason: SignatureVerificationFailed}]}}
- why: v2
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 2}, {type: RuntimeHealthy, status: "True", observedGeneration: 2}]}}
- why: v2, runtime not reported yet
  status: InProgress
  message: waiting for RuntimeHealthy
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 2}]}}
- why: an inactive revision has no runtime
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    spec: {desiredState: Inactive},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 2}]}}
- why: awaiting activation is healthy
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 2}, {type: RuntimeHealthy, status: "True", observedGeneration: 2}, {type: RuntimeActive, status: "False", reason: AwaitingActivation, observedGeneration: 2}]}}
- why: Healthy left over from v1 does not hide the runtime
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1, kind: FunctionRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "True"}, {type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "False", reason: UnhealthyPackageRevision}]}}
- why: a configuration has no runtime
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1, kind: ConfigurationRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 2}]}}
- why: no conditions in older releases
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2}}
- why: unresolved
  status: InProgress
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Resolved, status: "False", reason: DependencyResolutionFailed}]}}
- why: an older release's packages have no kind
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2},
    packages: [{name: b, type: Provider}]}
- why: conditions are cleared while it is empty
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2}, packages: null, status: {}}
- why: a package has just entered an empty lock
  status: InProgress
  message: waiting for Resolved
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2},
    packages: [{name: b, kind: Configuration}], status: {}}
- why: resolved
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2},
    packages: [{name: b, kind: Configuration}], status: {conditions: [{type: Resolved, status: "True", observedGeneration: 2}]}}
- why: no conditions in v1
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositionRevision, metadata: {name: a, generation: 2}}
- why: valid
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositionRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ValidPipeline, status: "True"}]}}
- why: a function may still be installed
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositionRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ValidPipeline, status: "False", reason: MissingCapabilities}]}}
- why: just created
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v2, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2}}
- why: established
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v2, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2},
    spec: {scope: Namespaced},
    status: {conditions: [{type: Established, status: "True", observedGeneration: 2}]}}
- why: a refused schema leaves the old status
  status: InProgress
  message: in its events
  object: {apiVersion: apiextensions.crossplane.io/v2, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2},
    spec: {scope: Namespaced},
    status: {conditions: [{type: Established, status: "True", observedGeneration: 1}]}}
- why: its claim is not offered yet
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2},
    spec: {claimNames: {kind: Db}},
    status: {conditions: [{type: Established, status: "True"}]}}
- why: offered
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2},
    spec: {claimNames: {kind: Db}},
    status: {conditions: [{type: Established, status: "True"}, {type: Offered, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 2}}
- why: inactive on purpose
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 2},
    spec: {state: Inactive},
    status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource}]}}
- why: just activated
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 2},
    spec: {state: Active},
    status: {conditions: [{type: Established, status: "False", reason: InactiveManagedResource}]}}
- why: active
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 2},
    spec: {state: Active},
    status: {conditions: [{type: Established, status: "True"}]}}
- why: ready
  status: Current
  object: {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: protection.crossplane.io/v1beta1, kind: Usage, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: running
  status: InProgress
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Succeeded, status: Unknown, reason: PipelineRunning}]}}
- why: done
  status: Current
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Succeeded, status: "True"}]}}
- why: out of retries
  status: Failed
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Succeeded, status: "False", reason: PipelineError}]}}
- why: just created
  status: InProgress
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 2}}
- why: scheduling
  status: Current
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Scheduling, status: "True"}]}}
- why: bad schedule
  status: Failed
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Scheduling, status: "False", reason: ScheduleInvalid}]}}
- why: watching
  status: Current
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: WatchOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Watching, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: WatchOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Watching, status: "False", reason: WatchFailed}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: DeploymentRuntimeConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: ImageConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: pkg.crossplane.io/v1alpha1, kind: ControllerConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: ProviderConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: gcp.m.upbound.io/v1beta1, kind: ClusterProviderConfig, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: secrets.crossplane.io/v1alpha1, kind: StoreConfig, metadata: {name: a, generation: 2}}
- why: just created
  status: InProgress
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}}}
- why: the generation is on Synced only
  status: Current
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True", observedGeneration: 2}]}}
- why: an edit not yet seen
  status: InProgress
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True", reason: Available}, {type: Synced, status: "True", observedGeneration: 1}]}}
- why: not synced yet
  status: InProgress
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True", reason: Available}]}}
- why: synced but not ready
  status: InProgress
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Synced, status: "True"}]}}
- why: the result of its creation is lost
  status: Failed
  message: remove the annotation
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2,
      annotations: {crossplane.io/external-create-pending: "2026-01-02T00:00:00Z"}},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "False", reason: ReconcileError, message: cannot determine creation result - remove the annotation}]}}
- why: the result of a second attempt is lost
  status: Failed
  object: {apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2,
      annotations: {crossplane.io/external-create-pending: "2026-01-02T00:00:00Z", crossplane.io/external-create-failed: "2026-01-01T00:00:00Z"}},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "False", reason: ReconcileError, message: cannot determine creation result - remove the annotation}]}}
- why: the annotation is removed, and the message is left over
  status: InProgress
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "False", reason: ReconcileError, message: cannot determine creation result - remove the annotation}]}}
- why: the result is recorded, and the message is left over
  status: InProgress
  object: {apiVersion: sqs.aws.upbound.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2,
      annotations: {crossplane.io/external-create-pending: "2026-01-02T00:00:00Z", crossplane.io/external-create-succeeded: "2026-01-02T00:00:00Z"}},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "False", reason: ReconcileError, message: cannot determine creation result - remove the annotation}]}}
- why: a creation under way
  status: InProgress
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2,
      annotations: {crossplane.io/external-create-pending: "2026-01-02T00:00:00Z"}},
    spec: {forProvider: {region: eu}}}
- why: paused
  status: InProgress
  suspended: true
  object: {apiVersion: sqs.aws.crossplane.io/v1beta1, kind: Queue, metadata: {name: a, generation: 2, annotations: {crossplane.io/paused: "true"}},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}}
- why: settled
  status: Current
  object: {apiVersion: dns.gcp.m.upbound.io/v1beta1, kind: RecordSet, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: LastAsyncOperation, status: "True", reason: Success}]}}
- why: an update under way
  status: InProgress
  object: {apiVersion: dns.gcp.m.upbound.io/v1beta1, kind: RecordSet, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: AsyncOperation, status: "False", reason: Ongoing}]}}
- why: a failed update is retried
  status: InProgress
  message: quota
  object: {apiVersion: dns.gcp.m.upbound.io/v1beta1, kind: RecordSet, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}},
    status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: LastAsyncOperation, status: "False", reason: AsyncUpdateFailure, message: quota}]}}
- why: a managed resource, despite its name
  status: InProgress
  object: {apiVersion: eks.aws.upbound.io/v1beta1, kind: IdentityProviderConfig, metadata: {name: a, generation: 2},
    spec: {forProvider: {region: eu}}}
- why: healthy
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceActivationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceActivationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "False", reason: Error}]}}
- why: an upgrade that cannot be pulled
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 2},
    status: {currentRevision: a-1, conditions: [{type: Installed, status: "False", reason: UnpackingPackage}, {type: Healthy, status: "False"}]}}
- why: never pulled
  status: InProgress
  available: false
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "False", reason: UnpackingPackage}, {type: Healthy, status: "False"}]}}
- why: its revision is unhealthy
  status: InProgress
  available: false
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 2},
    status: {currentRevision: a-1, conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "False"}]}}
- why: the earlier schema is still served
  status: InProgress
  available: true
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Established, status: "True", observedGeneration: 1}]}}
- why: never established
  status: InProgress
  available: false
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Established, status: "False"}]}}
- why: running is no outage
  status: InProgress
  available: true
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Succeeded, status: "Unknown"}]}}
- why: it ended badly
  status: Failed
  available: false
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: Operation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Succeeded, status: "False"}]}}
- why: it serves while an update fails
  status: InProgress
  available: true
  object: {apiVersion: s3.aws.crossplane.io/v1beta1, kind: Bucket, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: Synced, status: "False"}]}}
- why: still being created
  status: InProgress
  available: false
  object: {apiVersion: s3.aws.crossplane.io/v1beta1, kind: Bucket, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "True"}]}}
- why: it serves while an update fails
  status: InProgress
  available: true
  object: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: Synced, status: "False"}]}}
- why: still being created
  status: InProgress
  available: false
  object: {apiVersion: s3.aws.upbound.io/v1beta1, kind: Bucket, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "True"}]}}
- why: a composite whose new composition fails, while what it composed runs
  status: InProgress
  available: true
  object: {apiVersion: example.org/v1, kind: Database, metadata: {name: a}, spec: {crossplane: {}},
    status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcileError}]}}
- why: a composite that is being created
  status: InProgress
  available: false
  object: {apiVersion: example.org/v1, kind: Database, metadata: {name: a}, spec: {crossplane: {}},
    status: {conditions: [{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "True"}]}}
- why: a failed release is left alone
  status: Failed
  message: hook failed
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 2}, spec: {forProvider: {}}, status: {atProvider: {state: failed, releaseDescription: hook failed}, synced: true, conditions: [{type: Ready, status: "False", reason: Unavailable}, {type: Synced, status: "True", observedGeneration: 2}]}}
- why: a failed release of other values is upgraded
  status: InProgress
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 2}, spec: {forProvider: {}}, status: {atProvider: {state: failed, releaseDescription: hook failed}, conditions: [{type: Ready, status: "False", reason: Unavailable}, {type: Synced, status: "True", observedGeneration: 2}]}}
- why: a rollback is left
  status: InProgress
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 2}, spec: {forProvider: {}, rollbackLimit: 3}, status: {atProvider: {state: failed, releaseDescription: hook failed}, synced: true, failed: 1, conditions: [{type: Ready, status: "False", reason: Unavailable}, {type: Synced, status: "True", observedGeneration: 2}]}}
- why: no rollback is left
  status: Failed
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 2}, spec: {forProvider: {}, rollbackLimit: 3}, status: {atProvider: {state: failed, releaseDescription: hook failed}, synced: true, failed: 3, conditions: [{type: Ready, status: "False", reason: Unavailable}, {type: Synced, status: "True", observedGeneration: 2}]}}
- why: the failure belongs to the previous spec
  status: InProgress
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 2}, spec: {forProvider: {}}, status: {atProvider: {state: failed, releaseDescription: hook failed}, synced: true, conditions: [{type: Ready, status: "False", reason: Unavailable}, {type: Synced, status: "True", observedGeneration: 1}]}}
- why: deployed
  status: Current
  object: {apiVersion: helm.crossplane.io/v1beta1, kind: Release, metadata: {name: a, generation: 2}, spec: {forProvider: {}}, status: {atProvider: {state: deployed}, synced: true, conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}]}}
- why: paused by its management policies
  status: InProgress
  suspended: true
  object: {apiVersion: s3.aws.upbound.io/v1beta2, kind: Bucket, metadata: {name: a, generation: 2}, spec: {forProvider: {}, managementPolicies: []}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}}
- why: resumed, and not yet run
  status: Current
  suspended: false
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 2}, status: {conditions: [{type: Scheduling, status: "True"}, {type: Synced, status: "False", reason: ReconcilePaused}]}}
- why: an old error stays
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceActivationPolicy, metadata: {name: a, generation: 2}, status: {conditions: [{type: Healthy, status: "True"}, {type: Established, status: "False"}]}}
- why: just created, in the older group
  status: InProgress
  object: {apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, metadata: {name: a, generation: 2}}
- why: in force
  status: Current
  object: {apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: an upgrade that cannot be pulled, edited since
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1, kind: Provider, metadata: {name: a, generation: 2},
    status: {currentRevision: a-1, conditions: [{type: Installed, status: "False", reason: UnpackingPackage, observedGeneration: 1}, {type: Healthy, status: "False", observedGeneration: 1}]}}
- why: a composite that was edited
  status: InProgress
  available: true
  object: {apiVersion: example.org/v1, kind: Database, metadata: {name: a, generation: 2}, spec: {crossplane: {}},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: Synced, status: "True", observedGeneration: 1}]}}
- why: a claim that was edited
  status: InProgress
  available: true
  object: {apiVersion: example.org/v1, kind: Database, metadata: {name: a, generation: 2}, spec: {compositionRef: {name: a}},
    status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: Synced, status: "True", observedGeneration: 1}]}}
- why: a healthy revision that was edited
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 1}, {type: RuntimeHealthy, status: "True", observedGeneration: 1}]}}
- why: a healthy revision that was edited
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1, kind: FunctionRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 1}, {type: RuntimeHealthy, status: "True", observedGeneration: 1}]}}
- why: a healthy revision that was edited
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1, kind: ConfigurationRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 1}]}}
- why: a revision whose pod is down
  status: InProgress
  available: false
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: RevisionHealthy, status: "True"}, {type: RuntimeHealthy, status: "False"}]}}
- why: a revision that is being retired
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, metadata: {name: a, generation: 2}, spec: {desiredState: Inactive},
    status: {conditions: [{type: RevisionHealthy, status: "True", observedGeneration: 1}, {type: RuntimeHealthy, status: "False", observedGeneration: 1}]}}
- why: a Lock that has gained a package
  status: InProgress
  available: true
  object: {apiVersion: pkg.crossplane.io/v1beta1, kind: Lock, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Resolved, status: "True", observedGeneration: 1}]}}
- why: a valid revision that was renumbered
  status: InProgress
  available: true
  object: {apiVersion: apiextensions.crossplane.io/v1, kind: CompositionRevision, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ValidPipeline, status: "True", observedGeneration: 1}]}}
- why: an established definition that was edited
  status: InProgress
  available: true
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceDefinition, metadata: {name: a, generation: 2}, spec: {state: Active},
    status: {conditions: [{type: Established, status: "True", observedGeneration: 1}]}}
- why: a healthy policy that was edited
  status: InProgress
  available: true
  object: {apiVersion: apiextensions.crossplane.io/v1alpha1, kind: ManagedResourceActivationPolicy, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Healthy, status: "True", observedGeneration: 1}]}}
- why: a schedule that was edited
  status: InProgress
  available: true
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Scheduling, status: "True", observedGeneration: 1}]}}
- why: a pause is no outage
  status: InProgress
  available: true
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: CronOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Scheduling, status: "False", reason: SchedulePaused}]}}
- why: a pause is no outage
  status: InProgress
  available: true
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: WatchOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Watching, status: "False", reason: WatchPaused}]}}
- why: a watch that has failed
  status: InProgress
  available: false
  object: {apiVersion: ops.crossplane.io/v1alpha1, kind: WatchOperation, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Watching, status: "False", reason: WatchFailed}]}}
