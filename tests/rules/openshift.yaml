- why: just created
  status: InProgress
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}}
- why: no router has answered
  status: InProgress
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, status: {ingress: []}}
- why: older servers write null
  status: InProgress
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, status: {ingress: null}}
- why: older servers write null, with a host
  status: InProgress
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, spec: {host: a.example}, status: {ingress: null}}
- why: admitted, with a warning
  status: Current
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, spec: {host: a.example}, status: {ingress: [{host: a.example, routerName: default, conditions: [{type: Admitted, status: "True"}, {type: UnservableInFutureVersions, status: "True"}]}]}}
- why: admitted for its previous host
  status: InProgress
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, spec: {host: b.example}, status: {ingress: [{host: a.example, routerName: default, conditions: [{type: Admitted, status: "True"}]}]}}
- why: one router of two refuses
  status: InProgress
  available: true
  message: "router b: HostAlreadyClaimed"
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, status: {ingress: [{host: a.example, routerName: default, conditions: [{type: Admitted, status: "True"}]}, {host: a.example, routerName: b, conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}}
- why: a bad certificate
  status: Failed
  available: false
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2}, status: {ingress: [{host: a.example, routerName: default, conditions: [{type: Admitted, status: "False", reason: ExtendedValidationFailed}]}]}}
- why: just created
  status: InProgress
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}}
- why: waiting for an image
  status: InProgress
  message: "not been triggered"
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {latestVersion: 0, conditions: [{type: Available, status: "False"}]}}
- why: rolled out
  status: Current
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {latestVersion: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
- why: scaling up
  status: InProgress
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 3}, status: {latestVersion: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
- why: a hook is running
  status: InProgress
  available: true
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {latestVersion: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "Unknown"}]}}
- why: scaled to none
  status: Current
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 0}, status: {latestVersion: 2, replicas: 0, updatedReplicas: 0, availableReplicas: 0, conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
- why: a test that passed
  status: Current
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2, test: true}, status: {latestVersion: 2, replicas: 0, updatedReplicas: 0, availableReplicas: 0, conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}}
- why: timed out, and the old Pods serve
  status: Failed
  available: true
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {latestVersion: 2, replicas: 2, updatedReplicas: 0, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
- why: cancelled
  status: Failed
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {latestVersion: 2, replicas: 2, updatedReplicas: 0, availableReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: RolloutCancelled}]}}
- why: a failed create is retried
  status: InProgress
  available: false
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2}, spec: {replicas: 2}, status: {latestVersion: 2, replicas: 0, updatedReplicas: 0, availableReplicas: 0, conditions: [{type: Available, status: "False"}, {type: Progressing, status: "False", reason: ReplicationControllerCreateError}]}}
- why: running
  status: InProgress
  available: true
  object: {apiVersion: build.openshift.io/v1, kind: Build, metadata: {name: a, generation: 2}, status: {phase: Running}}
- why: complete
  status: Current
  object: {apiVersion: build.openshift.io/v1, kind: Build, metadata: {name: a, generation: 2}, status: {phase: Complete, conditions: [{type: New, status: "False"}, {type: Pending, status: "False"}, {type: Running, status: "False"}, {type: Complete, status: "True"}]}}
- why: cancelled
  status: Failed
  object: {apiVersion: build.openshift.io/v1, kind: Build, metadata: {name: a, generation: 2}, status: {phase: Cancelled}}
- why: it could not run
  status: Failed
  object: {apiVersion: build.openshift.io/v1, kind: Build, metadata: {name: a, generation: 2}, status: {phase: Error}}
- why: never built
  status: Current
  object: {apiVersion: build.openshift.io/v1, kind: BuildConfig, metadata: {name: a, generation: 2}, status: {lastVersion: 0}}
- why: empty until a build pushes
  status: Current
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {}, status: {dockerImageRepository: ""}}
- why: not imported yet
  status: InProgress
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}}]}, status: {}}
- why: imported
  status: Current
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}}]}, status: {tags: [{tag: v1, items: [{generation: 2}]}]}}
- why: imported before the tag was edited
  status: InProgress
  available: true
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}}]}, status: {tags: [{tag: v1, items: [{generation: 1}]}]}}
- why: a failed import
  status: Failed
  message: "tag v1: denied"
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}}]}, status: {tags: [{tag: v1, items: null, conditions: [{type: ImportSuccess, status: "False", generation: 2, message: denied}]}]}}
- why: a scheduled import is retried
  status: InProgress
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}, importPolicy: {scheduled: true}}]}, status: {tags: [{tag: v1, items: null, conditions: [{type: ImportSuccess, status: "False", generation: 2, message: denied}]}]}}
- why: edited since the import failed
  status: InProgress
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}}]}, status: {tags: [{tag: v1, items: null, conditions: [{type: ImportSuccess, status: "False", generation: 1, message: denied}]}]}}
- why: a reference is not imported
  status: Current
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2}, spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage, name: a}, reference: true}]}, status: {}}
- why: just created
  status: InProgress
  object: {apiVersion: template.openshift.io/v1, kind: TemplateInstance, metadata: {name: a, generation: 2}}
- why: ready
  status: Current
  object: {apiVersion: template.openshift.io/v1, kind: TemplateInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: it gave up
  status: Failed
  object: {apiVersion: template.openshift.io/v1, kind: TemplateInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: Ready, status: "False"}, {type: InstantiateFailure, status: "True"}]}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: quota.openshift.io/v1, kind: ClusterResourceQuota, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: console.openshift.io/v1, kind: ConsoleLink, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: helm.openshift.io/v1beta1, kind: HelmChartRepository, metadata: {name: a, generation: 2}}
- why: no router has answered
  status: InProgress
  available: false
  object: {apiVersion: route.openshift.io/v1, kind: Route, metadata: {name: a, generation: 2},
    status: {ingress: null}}
- why: an edit of a test deployment, which rests with no pods
  status: InProgress
  available: true
  object: {apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a, generation: 2},
    spec: {replicas: 1, test: true}, status: {observedGeneration: 1, latestVersion: 1, conditions: [{type: Available, status: "False"}]}}
- why: a new tag fails beside one that has an image
  status: InProgress
  available: true
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2},
    status: {tags: [{tag: a, items: [{image: x}]}, {tag: b, items: null, conditions: [{type: ImportSuccess, status: "False", message: not found}]}]}}
- why: no tag has an image
  status: InProgress
  available: false
  object: {apiVersion: image.openshift.io/v1, kind: ImageStream, metadata: {name: a, generation: 2},
    status: {tags: [{tag: b, items: null, conditions: [{type: ImportSuccess, status: "False", message: not found}]}]}}
