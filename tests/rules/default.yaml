# The conventions of the default, on a group that no rule names.
- why: an error in a list
  status: InProgress
  message: status.pods[a].errors
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {pods: [{id: a, errors: [{message: bad path}]}]}}
- why: a false flag in a list
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {pods: [{id: a, enforced: false}]}}
- why: an old generation in a list
  status: InProgress
  message: generation 1, not 2
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {pods: [{id: a, observedGeneration: 1}]}}
- why: a named item has generations of its own
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {children: [{name: a, observedGeneration: 1}]}}
- why: too few replicas in a list, with 0 left out
  status: InProgress
  message: is 0 of 3
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {sets: [{name: a, replicas: 3, updatedReplicas: 3}]}}
- why: too few members in a map
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {racks: {a: {members: 3, readyMembers: 1}}}}
- why: a count as a fraction
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {ready: 1/3}}
- why: a failed item beside Ready
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}], shards: [{name: a, phase: Failed}]}}
- why: a failed item that is over
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}], shards: [{name: a, phase: Failed, finishedAt: "2026-01-01T00:00:00Z"}], backups: [{phase: Failed}]}}
- why: a role is not a phase
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}], members: [{name: a, state: streaming}]}}
- why: applied is false
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {applied: false}}
- why: accepted is false
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {accepted: false}}
- why: created is false
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {created: false}}
- why: something optional was not created
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {backupCreated: false}}
- why: a true fault flag
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {failed: true}}
- why: a sick state in any field
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {state: attached, robustness: degraded}}
- why: errors beside Ready
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "True"}]}}
- why: a rollout beside Ready
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: RollingUpdate, status: "True"}]}}
- why: a severe part beside Ready
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: AddonsConfigured, status: "False", severity: Error}]}}
- why: neither beside Ready
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "False"}, {type: RollingUpdate, status: "False"}]}}
- why: all conditions are stale
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Active, status: "True", observedGeneration: 1}]}}
- why: an unfamiliar condition that sounds good
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Active, status: "True", observedGeneration: 2}]}}
- why: an unfamiliar condition that does not
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Bootstrap, status: "True"}]}}
- why: conditions as a map
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: {ready: {type: Ready, status: "True"}}}}
- why: conditions as a map, typed by their keys
  status: InProgress
  message: no quorum
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: {Ready: {status: "False", message: no quorum}}}}
- why: a count kept as a condition
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Conflict, status: "False"}, {type: AddressesAvailable, status: "Unknown", message: "7"}]}}
- why: a busy reason that ends in a good word
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Progressing, status: "True", reason: WaitingForPodsReady}]}}
- why: a finished reason that starts with a busy word
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Progressing, status: "True", reason: ProvisioningSucceeded}]}}
- why: ready only to start
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {phase: ReadyToStart}}
- why: ready to use
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {phase: ReadyToUse}}
- why: a good type that holds a bad word
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: ErrorPagesReady, status: "True"}, {type: UnsupportedOverridesUpgradeable, status: "True"}]}}
- why: completed, and failed
  status: Failed
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Completed, status: "True", reason: Failed}]}}
- why: ready, for a bad reason
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True", reason: SecretMissing}]}}
- why: ready, for a reason that only looks bad
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Ready, status: "True", reason: NoErrors}, {type: Synced, status: "True", reason: ScaledDown}]}}
- why: no longer running, since it has completed
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Completed, status: "True"}, {type: Running, status: "False"}]}}
- why: idle between runs
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {conditions: [{type: Synchronizing, status: "False", reason: WaitingForSchedule}]}}
- why: stopped as asked
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, spec: {powerState: stopped}, status: {phase: Stopped}}
- why: stopped unasked
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, spec: {powerState: running}, status: {phase: Stopped}}
- why: only a reason can be read
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, metadata: {generation: 2}, status: {state: 2, reason: no such upstream}}
- why: one-shot work that is running
  status: InProgress
  object: {apiVersion: example.com/v1, kind: TrainingJob, metadata: {generation: 2}, status: {phase: Running}}
- why: one-shot work that has failed
  status: Failed
  object: {apiVersion: example.com/v1, kind: TrainingJob, metadata: {generation: 2}, status: {conditions: [{type: Created, status: "True"}, {type: Failed, status: "True"}]}}
- why: repeating work that is running
  status: Current
  object: {apiVersion: example.com/v1, kind: ScheduledBackup, metadata: {generation: 2}, status: {phase: Running}}
- why: a status with no fields is never written
  status: Current
  crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, properties: {status: {type: object}}}}}]}}
  object: {apiVersion: example.com/v1, kind: Widget}
- why: nor is one that the schema leaves out
  status: Current
  crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}}]}}
  object: {apiVersion: example.com/v1, kind: Widget}
- why: a schema that keeps anything cannot tell
  status: InProgress
  crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}
  object: {apiVersion: example.com/v1, kind: Widget}
- why: a phase is written even with no subresource
  status: InProgress
  crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, schema: {openAPIV3Schema: {type: object, properties: {status: {type: object, properties: {phase: {type: string}}}}}}}]}}
  object: {apiVersion: example.com/v1, kind: Widget}
- why: other fields with no subresource may never be
  status: Current
  crd: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: Widget}, versions: [{name: v1, schema: {openAPIV3Schema: {type: object, properties: {status: {type: object, properties: {tokens: {type: string}}}}}}}]}}
  object: {apiVersion: example.com/v1, kind: Widget}
- why: completed and failed, beside Ready
  status: Failed
  object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Ready, status: "True"}, {type: Completed, status: "True", reason: Failed}]}}
- why: one-shot work that ended for the reason BackupFailedToUpload
  status: Failed
  object: {apiVersion: example.com/v1, kind: Backup, status: {conditions: [{type: Completed, status: "True", reason: BackupFailedToUpload}]}}
- why: one-shot work that ended for the reason FailedNoSpace
  status: Failed
  object: {apiVersion: example.com/v1, kind: Backup, status: {conditions: [{type: Completed, status: "True", reason: FailedNoSpace}]}}
- why: one-shot work that ended for the reason TimedOut
  status: Failed
  object: {apiVersion: example.com/v1, kind: Backup, status: {conditions: [{type: Completed, status: "True", reason: TimedOut}]}}
- why: one-shot work that ended for the reason BackoffLimitExceeded
  status: Failed
  object: {apiVersion: example.com/v1, kind: Backup, status: {conditions: [{type: Completed, status: "True", reason: BackoffLimitExceeded}]}}
- why: one-shot work that ended without errors
  status: Current
  object: {apiVersion: example.com/v1, kind: Backup, status: {conditions: [{type: Completed, status: "True", reason: FinishedWithoutErrors}]}}
- why: one-shot work that runs by another field
  status: InProgress
  object: {apiVersion: example.com/v1, kind: TestRun, status: {stage: started}}
- why: one-shot work with active parts
  status: InProgress
  object: {apiVersion: example.com/v1, kind: BatchJob, status: {active: 1}}
- why: one-shot work with only failed parts
  status: InProgress
  object: {apiVersion: example.com/v1, kind: BackupJob, status: {failed: [a]}}
- why: a backup with a schedule runs for ever
  status: Current
  object: {apiVersion: example.com/v1, kind: Backup, spec: {schedule: "@daily"}, status: {phase: Active}}
- why: a backup that says that it is ready
  status: Current
  object: {apiVersion: example.com/v1, kind: Backup, status: {phase: created, ready: true}}
- why: a failed reconcile beside Ready
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Ready, status: "True"}, {type: ReconcileError, status: "True"}]}}
- why: Evicted only looks achieved
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Evicted, status: "True"}]}}
- why: Unauthorized only looks achieved
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: Unauthorized, status: "True"}]}}
- why: TimedOut only looks achieved
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, status: {conditions: [{type: TimedOut, status: "True"}]}}
- why: a part in a map that is not ready
  status: InProgress
  object: {apiVersion: example.com/v1, kind: Widget, status: {components: {api: {ready: false}}}}
- why: items that are switched off, or say no error
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, status: {phase: Ready, addons: [{enabled: false, ready: false}, {state: NoError}, {linkState: down}]}}
- why: roles kept as conditions of items
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, status: {state: Ready, nodes: [{conditions: [{type: Primary, status: "True"}]}]}}
- why: paused by a flag
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, spec: {paused: true}, status: {phase: Paused}}
- why: a reason that is no complaint
  status: Current
  object: {apiVersion: example.com/v1, kind: Widget, status: {reason: AsExpected}}
