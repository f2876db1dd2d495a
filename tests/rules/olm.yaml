- why: just created
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2}}
- why: at the latest version
  status: Current
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {state: AtLatestKnown, installedCSV: a.v1, currentCSV: a.v1, conditions: [{type: CatalogSourcesUnhealthy, status: "False"}]}}
- why: upgrading
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {state: UpgradePending, installedCSV: a.v1, currentCSV: a.v2, conditions: [{type: InstallPlanPending, status: "True", reason: Installing}]}}
- why: an upgrade waits for approval
  status: Current
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {state: UpgradePending, installedCSV: a.v1, currentCSV: a.v2, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
- why: the first install waits for approval
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
- why: resolution is retried
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {state: AtLatestKnown, installedCSV: a.v1, currentCSV: a.v1, conditions: [{type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable}]}}
- why: the plan failed
  status: Failed
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {state: AtLatestKnown, installedCSV: a.v1, currentCSV: a.v1, conditions: [{type: InstallPlanFailed, status: "True", reason: InstallComponentFailed}]}}
- why: just created
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: a, generation: 2}}
- why: installed
  status: Current
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: a, generation: 2},
    status: {phase: Succeeded}}
- why: reinstalled by itself
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: a, generation: 2},
    status: {phase: Failed, reason: ComponentUnhealthy}}
- why: wrong install mode
  status: Failed
  reason: UnsupportedOperatorGroup
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {name: a, generation: 2},
    status: {phase: Failed, reason: UnsupportedOperatorGroup}}
- why: waiting
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {name: a, generation: 2},
    status: {phase: RequiresApproval}}
- why: complete
  status: Current
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {name: a, generation: 2},
    status: {phase: Complete}}
- why: failed
  status: Failed
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {name: a, generation: 2},
    status: {phase: Failed}}
- why: connected
  status: Current
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {name: a, generation: 2},
    status: {connectionState: {lastObservedState: READY}}}
- why: reconnecting
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {name: a, generation: 2},
    status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
- why: just created
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: a, generation: 2}}
- why: resolved
  status: Current
  object: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: a, generation: 2},
    status: {lastUpdated: "2026-01-01T00:00:00Z"}}
- why: two in one namespace
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: a, generation: 2},
    status: {lastUpdated: "2026-01-01T00:00:00Z", conditions: [{type: MultipleOperatorGroup, status: "True"}]}}
- why: at rest
  status: Current
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 2}, {type: Progressing, status: "True", reason: Succeeded, observedGeneration: 2}]}}
- why: an upgrade is retried
  status: InProgress
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 2}, {type: Progressing, status: "True", reason: Retrying, observedGeneration: 2}]}}
- why: blocked
  status: Failed
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True", observedGeneration: 2}, {type: Progressing, status: "False", reason: Blocked, observedGeneration: 2}]}}
- why: at rest
  status: Current
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Serving, status: "True", observedGeneration: 2}, {type: Progressing, status: "True", reason: Succeeded, observedGeneration: 2}]}}
- why: an upgrade is retried
  status: InProgress
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Serving, status: "True", observedGeneration: 2}, {type: Progressing, status: "True", reason: Retrying, observedGeneration: 2}]}}
- why: blocked
  status: Failed
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Serving, status: "True", observedGeneration: 2}, {type: Progressing, status: "False", reason: Blocked, observedGeneration: 2}]}}
- why: the next version is being unpacked
  status: InProgress
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, status: {state: AtLatestKnown, installedCSV: a.v1, currentCSV: a.v1, conditions: [{type: BundleUnpacking, status: "True", reason: UnpackingInProgress}]}}
- why: the connection state is left from before an error
  status: InProgress
  message: quota exceeded
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {reason: RegistryServerError, message: quota exceeded, connectionState: {lastObservedState: READY}}}
- why: an invalid spec
  status: Failed
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {reason: SpecInvalidError, message: no image, connectionState: {lastObservedState: READY}}}
- why: served despite a bad interval
  status: Current
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, status: {reason: InvalidIntervalError, connectionState: {lastObservedState: READY}}}
- why: installed, and failing its probes since
  status: InProgress
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Succeeded}, {type: Available, status: "False", reason: ProbeFailure}]}}
- why: unavailable as asked
  status: Current
  suspended: true
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, spec: {availabilityMode: Unavailable}, status: {conditions: [{type: Serving, status: "False", reason: UserSpecifiedUnavailable}, {type: Progressing, status: "True", reason: Succeeded}]}}
- why: the installed version outlasts a failed resolution
  status: InProgress
  available: true
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {installedCSV: a.v1, state: AtLatestKnown, conditions: [{type: ResolutionFailed, status: "True", message: no bundle}]}}
- why: nothing was ever installed
  status: InProgress
  available: false
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, generation: 2},
    status: {conditions: [{type: ResolutionFailed, status: "True", message: no bundle}]}}
- why: a blocked upgrade leaves the installed bundle
  status: Failed
  available: true
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "False", reason: Blocked}]}}
- why: no bundle is installed
  status: InProgress
  available: false
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Installed, status: "False"}, {type: Progressing, status: "True", reason: Retrying}]}}
- why: the last content is served while a pull is retried
  status: InProgress
  available: true
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Serving, status: "True", observedGeneration: 1}, {type: Progressing, status: "True", reason: Retrying}]}}
- why: no content is served
  status: InProgress
  available: false
  object: {apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Serving, status: "False", reason: Unavailable}, {type: Progressing, status: "True", reason: Retrying}]}}
