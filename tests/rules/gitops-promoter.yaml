- why: ready
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ScmProvider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "True"}]}}
- why: an error that is retried
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ScmProvider, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Ready, status: "False", reason: Error}]}}
- why: it has published a failure
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: CommitStatus, metadata: {name: a, generation: 2},
    status: {phase: failure, conditions: [{type: Ready, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ChangeTransferPolicy, metadata: {name: a, generation: 2}}
- why: promoted
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ChangeTransferPolicy, metadata: {name: a, generation: 2},
    status: {active: {dry: {sha: aaa}}, proposed: {dry: {sha: aaa}}, conditions: [{type: Ready, status: "True"}]}}
- why: a change waits
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ChangeTransferPolicy, metadata: {name: a, generation: 2},
    status: {active: {dry: {sha: aaa}}, proposed: {dry: {sha: bbb}}, conditions: [{type: Ready, status: "True"}]}}
- why: promoted
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: PromotionStrategy, metadata: {name: a, generation: 2},
    status: {environments: [{active: {dry: {sha: aaa}}, proposed: {dry: {sha: aaa}}}], conditions: [{type: Ready, status: "True"}]}}
- why: one environment is behind
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: PromotionStrategy, metadata: {name: a, generation: 2},
    status: {environments: [{active: {dry: {sha: aaa}}, proposed: {dry: {sha: aaa}}}, {active: {dry: {sha: aaa}}, proposed: {dry: {sha: bbb}}}], conditions: [{type: Ready, status: "True"}]}}
- why: open
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: GitCommitStatus, metadata: {name: a, generation: 2},
    status: {environments: [{branch: dev, phase: success}], conditions: [{type: Ready, status: "True"}]}}
- why: closed
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: GitCommitStatus, metadata: {name: a, generation: 2},
    status: {environments: [{branch: dev, phase: pending}], conditions: [{type: Ready, status: "True"}]}}
- why: open
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: TimedCommitStatus, metadata: {name: a, generation: 2},
    status: {environments: [{branch: dev, phase: success}], conditions: [{type: Ready, status: "True"}]}}
- why: closed
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: TimedCommitStatus, metadata: {name: a, generation: 2},
    status: {environments: [{branch: dev, phase: pending}], conditions: [{type: Ready, status: "True"}]}}
- why: open
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: WebRequestCommitStatus, metadata: {name: a, generation: 2},
    status: {environments: [{branch: dev, phase: success}], conditions: [{type: Ready, status: "True"}]}}
- why: closed
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: WebRequestCommitStatus, metadata: {name: a, generation: 2},
    status: {environments: [{branch: dev, phase: pending}], conditions: [{type: Ready, status: "True"}]}}
- why: reporting
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ArgoCDCommitStatus, metadata: {name: a, generation: 2},
    status: {applicationsSelected: [{name: a, phase: success}], conditions: [{type: Ready, status: "True"}]}}
- why: selects nothing
  status: InProgress
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ArgoCDCommitStatus, metadata: {name: a, generation: 2},
    status: {applicationsSelected: [], conditions: [{type: Ready, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ControllerConfiguration, metadata: {name: a, generation: 2}}
- why: one request for the whole strategy holds a branch back
  status: InProgress
  message: "prod: pending"
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: WebRequestCommitStatus, status: {conditions: [{type: Ready, status: "True"}], promotionStrategyContext: {phasePerBranch: [{branch: dev, phase: success}, {branch: prod, phase: pending}]}}}
- why: one request for the whole strategy has passed
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: WebRequestCommitStatus, status: {conditions: [{type: Ready, status: "True"}], promotionStrategyContext: {phasePerBranch: [{branch: prod, phase: success}]}}}
- why: outside its window
  status: InProgress
  message: "prod: pending"
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ScheduledCommitStatus, status: {conditions: [{type: Ready, status: "True"}], environments: [{branch: prod, phase: pending}]}}
- why: inside its window
  status: Current
  object: {apiVersion: promoter.argoproj.io/v1alpha1, kind: ScheduledCommitStatus, status: {conditions: [{type: Ready, status: "True"}], environments: [{branch: prod, phase: success}]}}
