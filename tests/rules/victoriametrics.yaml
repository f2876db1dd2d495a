- why: no status yet
  status: InProgress
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {}}
- why: operational
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: operational}}
- why: a rollout
  status: InProgress
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: expanding}}
- why: edited but not yet seen
  status: InProgress
  available: true
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: operational, observedGeneration: 1}}
- why: an error is retried
  status: InProgress
  message: "no Secret"
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: failed, reason: no Secret}}
- why: a spec that cannot be parsed
  status: Failed
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: failed, reason: parsing object error for object}}
- why: paused
  status: InProgress
  suspended: true
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2}, spec: {paused: true}, status: {updateStatus: paused}}
- why: an older release
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMCluster, metadata: {name: a, generation: 2}, spec: {}, status: {clusterStatus: operational}}
- why: an older release
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMSingle, metadata: {name: a, generation: 2}, spec: {}, status: {singleStatus: operational}}
- why: an older release
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VLogs, metadata: {name: a, generation: 2}, spec: {}, status: {status: operational}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMPodScrape, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMNodeScrape, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMStaticScrape, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMProbe, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMScrapeConfig, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMUser, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAnomalyConfig, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAlertmanagerConfig, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2}, spec: {}}
- why: nothing selects it any more
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: ignored}}
- why: one of two workloads refused it
  status: InProgress
  message: "no Secret"
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: operational, conditions: [{type: a.n.vmagent.victoriametrics.com/Applied, status: "True"}, {type: b.n.vmagent.victoriametrics.com/Applied, status: "False", message: "no Secret"}]}}
- why: a workload that is gone
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: operational, conditions: [{type: a.n.vmagent.victoriametrics.com/Applied, status: "True", observedGeneration: 2}, {type: b.n.vmagent.victoriametrics.com/Applied, status: "True", observedGeneration: 1}]}}
- why: accepted only at an older generation
  status: InProgress
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: operational, conditions: [{type: a.n.vmagent.victoriametrics.com/Applied, status: "True", observedGeneration: 1}]}}
- why: an older release refused it
  status: InProgress
  message: "no Secret"
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2}, spec: {}, status: {status: failed, lastSyncError: no Secret}}
- why: a bad expression
  status: Failed
  message: "bad expression"
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: failed, reason: bad expression}}
- why: applied
  status: Current
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMRule, metadata: {name: a, generation: 2}, spec: {}, status: {updateStatus: operational, conditions: [{type: a.n.vmagent.victoriametrics.com/Applied, status: "True"}]}}
- why: a rollout
  status: InProgress
  available: true
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2},
    status: {updateStatus: expanding}}
- why: a first install
  status: InProgress
  available: false
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 1},
    status: {updateStatus: expanding}}
- why: a pause is no outage
  status: InProgress
  available: true
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2},
    spec: {paused: true}, status: {updateStatus: paused}}
- why: an edit that cannot be applied leaves the pods
  status: InProgress
  available: true
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2},
    status: {updateStatus: failed, reason: cannot find the Secret}}
- why: pods crash
  status: InProgress
  available: false
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMAgent, metadata: {name: a, generation: 2},
    status: {updateStatus: failed, reason: "pod phase=Running: pod has crashed containers"}}
- why: a refused scrape is left out
  status: InProgress
  available: false
  object: {apiVersion: operator.victoriametrics.com/v1beta1, kind: VMServiceScrape, metadata: {name: a, generation: 2},
    status: {updateStatus: failed, reason: cannot find the Secret}}
