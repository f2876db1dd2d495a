- why: just created
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}}}
- why: synced and healthy
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}}}
- why: out of sync
  status: InProgress
  message: OutOfSync
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}}}
- why: degraded may pass
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Degraded}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}}}
- why: compared with the previous target
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v1}}}}}
- why: a sync is requested
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    operation: {sync: {}},
    status: {health: {status: Healthy}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}}}
- why: hooks are running
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, operationState: {phase: Running, message: hook, syncResult: {revision: bbb}}}}
- why: this revision failed to sync
  status: Failed
  message: hook
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, operationState: {phase: Failed, message: hook, syncResult: {revision: bbb}}}}
- why: an earlier revision failed to sync
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, operationState: {phase: Failed, message: hook, syncResult: {revision: aaa}}}}
- why: cannot compare
  status: InProgress
  message: no access
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, conditions: [{type: ComparisonError, message: no access}]}}
- why: a warning
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Healthy}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}, conditions: [{type: OrphanedResourceWarning, message: one}]}}
- why: suspended
  status: InProgress
  suspended: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {repoURL: r, targetRevision: v2}},
    status: {health: {status: Suspended}, sync: {status: Synced, revision: bbb, comparedTo: {source: {repoURL: r, targetRevision: v2}}}}}
- why: one of several sources has changed
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sources: [{chart: a}, {chart: c}]},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: ""}, sources: [{chart: a}, {chart: b}]}}}}
- why: just created
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2}}
- why: generated
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ErrorOccurred, status: "False"}, {type: ResourcesUpToDate, status: "True"}]}}
- why: rolling out
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "True"}]}}
- why: retried
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ErrorOccurred, status: "True"}, {type: ResourcesUpToDate, status: "False"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: a, generation: 2}}
- why: Helm values that are not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {helm: {valuesObject: {tag: v2}}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {helm: {valuesObject: {tag: v1}}}}}}}
- why: a Helm parameter that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {helm: {parameters: [{name: tag, value: v2}]}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {helm: {parameters: [{name: tag, value: v1}]}}}}}}
- why: an image that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {kustomize: {images: ["a:2"]}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {kustomize: {images: ["a:1"]}}}}}}
- why: a namespace that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {path: p}, destination: {namespace: b}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: p}, destination: {namespace: a}}}}}
- why: the status drops empty fields
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {helm: {values: "", valueFiles: [], parameters: [{name: a, value: "", forceString: false}]}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {helm: {parameters: [{name: a}]}}}}}}
- why: the status drops nulls
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {helm: {valuesObject: {limits: {cpu: null}}}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {helm: {valuesObject: {limits: {}}}}}}}}
- why: a null does not hide another edit
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {path: b, helm: {valuesObject: {cpu: null}}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: a, helm: {valuesObject: {}}}}}}}
- why: hydrated and synced
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}, syncSource: {path: p, targetBranch: prod}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: r, path: p, targetRevision: prod}}},
      sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}}}}}}
- why: a failed hydration is retried
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}, syncSource: {path: p, targetBranch: prod}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: r, path: p, targetRevision: prod}}},
      sourceHydrator: {currentOperation: {phase: Failed, sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}}}}}}
- why: hydrated from the previous source
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v2}, syncSource: {path: p, targetBranch: prod}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: r, path: p, targetRevision: prod}}},
      sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}}}}}}
- why: compared with the previous hydrated branch
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}, syncSource: {path: p, targetBranch: prod}}},
    status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: r, path: p, targetRevision: test}}},
      sourceHydrator: {currentOperation: {phase: Hydrated, sourceHydrator: {drySource: {repoURL: r, path: dry, targetRevision: v1}}}}}}
- why: these values failed to sync
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {helm: {values: a}}},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {source: {helm: {values: a}}}},
      operationState: {phase: Failed, syncResult: {revision: bbb, source: {helm: {values: a}}}}}}
- why: other values failed to sync at this revision
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {source: {helm: {values: b}}},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {source: {helm: {values: b}}}},
      operationState: {phase: Failed, syncResult: {revision: bbb, source: {helm: {values: a}}}}}}
- why: these sources failed to sync
  status: Failed
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sources: [{path: a}]},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {sources: [{path: a}]}},
      operationState: {phase: Failed, syncResult: {revision: bbb, sources: [{path: a}], source: {repoURL: ""}}}}}
- why: other sources failed to sync
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    spec: {sources: [{path: b}]},
    status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: bbb, comparedTo: {sources: [{path: b}]}},
      operationState: {phase: Failed, syncResult: {revision: bbb, sources: [{path: a}], source: {repoURL: ""}}}}}
- why: out of sync and healthy
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: OutOfSync}, health: {status: Healthy, lastTransitionTime: "2026-01-01T00:00:00Z"}, history: [{id: 0, deployedAt: "2026-01-01T00:00:00Z"}]}}
- why: a later sync rolls out
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: Synced}, health: {status: Progressing, lastTransitionTime: "2026-01-01T00:00:00Z"}, history: [{id: 0, deployedAt: "2026-01-01T00:00:00Z"}, {id: 1, deployedAt: "2026-01-01T00:00:00Z"}]}}
- why: scaling long after its only sync
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: Synced}, health: {status: Progressing, lastTransitionTime: "2026-01-01T09:00:00Z"}, history: [{id: 0, deployedAt: "2026-01-01T00:00:00Z"}]}}
- why: the first sync rolls out
  status: InProgress
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: Synced}, health: {status: Progressing, lastTransitionTime: "2026-01-01T00:00:00Z"}, history: [{id: 0, deployedAt: "2026-01-01T00:00:00Z"}]}}
- why: never rendered
  status: InProgress
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: Unknown}, health: {status: Healthy, lastTransitionTime: "2026-01-01T00:00:00Z"}}}
- why: degraded after a later sync
  status: InProgress
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: Synced}, health: {status: Degraded, lastTransitionTime: "2026-01-01T00:00:00Z"}, history: [{id: 0, deployedAt: "2026-01-01T00:00:00Z"}, {id: 1, deployedAt: "2026-01-01T00:00:00Z"}]}}
- why: a patch that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {kustomize: {patches: [{patch: b}]}}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {kustomize: {patches: [{patch: a}]}}}}}}
- why: a replica count that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {kustomize: {replicas: [{name: a, count: 2}]}}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {kustomize: {replicas: [{name: a, count: 1}]}}}}}}
- why: a plugin variable that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {plugin: {env: [{name: A, value: b}]}}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {plugin: {env: [{name: A, value: a}]}}}}}}
- why: a release name that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {helm: {releaseName: b}}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {helm: {}}}}}}
- why: the status drops empty options
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {path: p, directory: {recurse: false}, kustomize: {namePrefix: "", patches: []}}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: p}}}}}
- why: a cluster that is not compared yet
  status: InProgress
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {path: p}, destination: {name: b}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: p}, destination: {name: a}}}}}
- why: the status may add the server of a named cluster
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {source: {path: p}, destination: {name: a}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: p}, destination: {name: a, server: s}}}}}
- why: the controller is told to skip it
  status: InProgress
  suspended: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2, annotations: {argocd.argoproj.io/skip-reconcile: "true"}}}
- why: an Application waits for its step
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: ResourcesUpToDate, status: "True"}], applicationStatus: [{application: a, status: Waiting, step: "2"}]}}
- why: an Application that no step selects
  status: Current
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: ResourcesUpToDate, status: "True"}], applicationStatus: [{application: a, status: Waiting, step: "-1"}]}}
- why: a generator error leaves the Applications
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: ErrorOccurred, status: "True"}, {type: ResourcesUpToDate, status: "False"}], resources: [{name: a}]}}
- why: never generated
  status: InProgress
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: a, generation: 2}, status: {conditions: [{type: ErrorOccurred, status: "True"}, {type: ResourcesUpToDate, status: "False"}]}}
- why: a new revision adds a resource, and is not synced yet
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: OutOfSync, revision: b}, health: {status: Missing}, history: [{id: 0, revision: a}]}}
- why: a resource of the synced revision has gone
  status: InProgress
  available: false
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: OutOfSync, revision: a}, health: {status: Missing}, history: [{id: 0, revision: a}]}}
- why: a refused spec leaves the workloads
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2},
    status: {sync: {status: Unknown}, health: {status: Unknown}, history: [{id: 0}], conditions: [{type: InvalidSpecError, message: no such project}]}}
- why: a rollout where no history is kept
  status: InProgress
  available: true
  object: {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a, generation: 2}, spec: {revisionHistoryLimit: 0},
    status: {sync: {status: Synced}, health: {status: Progressing}}}
