apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: statusaggregates.status-aggregator.io
spec:
  group: status-aggregator.io
  names:
    kind: StatusAggregate
    plural: statusaggregates
    shortNames:
    - sagg
    singular: statusaggregate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Available")].status
      name: Available
      type: string
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .status.summary
      name: Summary
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    - jsonPath: .status.history[0].time
      name: Since
      type: date
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Rolls the health of resources in its own namespace up into one Ready condition.
        properties:
          spec:
            default: {}
            description: Which resources to roll up, and how to judge them.
            properties:
              failFastSeconds:
                description: |-
                  A workload or Job is Failed when no Pod of its current revision is ready, and one has spent
                  this long failing to pull its image, to find a Secret or ConfigMap, or to stay up. It is 120
                  when absent, and 0 turns it off.
                format: int32
                maximum: 31536000.0
                minimum: 0.0
                nullable: true
                type: integer
              failureGraceSeconds:
                description: A failure must last this long before Stalled is set. Off when absent or 0.
                format: int32
                maximum: 31536000.0
                minimum: 0.0
                nullable: true
                type: integer
              minReadySeconds:
                description: >-
                  Everything must stay Current this long before Ready turns True. Off when absent
                  or 0.
                format: int32
                maximum: 31536000.0
                minimum: 0.0
                nullable: true
                type: integer
              progressDeadlineSeconds:
                description: |-
                  Not being Ready for this long, since the last Ready or the last new generation, sets
                  Stalled. It does not trip while everything is Current. Off when absent or 0.
                format: int32
                maximum: 31536000.0
                minimum: 0.0
                nullable: true
                type: integer
              resources:
                description: |-
                  The resources to roll up. A Flux healthChecks entry is a valid item. An aggregate never
                  selects itself, and a resource that two entries select counts once in the totals. When
                  absent, it is one entry with sameRelease: true.
                items:
                  description: |-
                    Selects resources of one kind, or of several kinds, by exactly one of name, selector and all; or
                    else by sameRelease.
                  properties:
                    all:
                      description: When true, selects every resource of the kind.
                      nullable: true
                      type: boolean
                    apiVersion:
                      description: The group and version, such as batch/v1. The default is apps/v1, as in Flux.
                      maxLength: 317
                      type: string
                    exclude:
                      description: |-
                        Leaves out the resources that match any item. So does the annotation
                        status-aggregator.io/ignore: "true", unless the entry names the resource.
                      items:
                        description: Resources to leave out. Each field that it gives must match.
                        minProperties: 1
                        properties:
                          kind:
                            description: Their kind, such as Job.
                            maxLength: 63
                            minLength: 1
                            nullable: true
                            type: string
                          name:
                            description: Their name.
                            maxLength: 253
                            minLength: 1
                            nullable: true
                            type: string
                          selector:
                            description: Their labels. It may not be empty.
                            nullable: true
                            properties:
                              matchExpressions:
                                description: Set-based requirements.
                                items:
                                  description: A requirement on one label.
                                  properties:
                                    key:
                                      description: The label's key.
                                      maxLength: 317
                                      minLength: 1
                                      type: string
                                    operator:
                                      description: In, NotIn, Exists or DoesNotExist.
                                      enum:
                                      - In
                                      - NotIn
                                      - Exists
                                      - DoesNotExist
                                      type: string
                                    values:
                                      description: At least one value for In and NotIn; none for Exists and DoesNotExist.
                                      items:
                                        maxLength: 63
                                        type: string
                                      maxItems: 256
                                      type: array
                                  required:
                                  - key
                                  - operator
                                  type: object
                                maxItems: 64
                                type: array
                              matchLabels:
                                additionalProperties:
                                  maxLength: 63
                                  type: string
                                description: Labels that must have exactly these values.
                                maxProperties: 64
                                type: object
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      maxItems: 256
                      type: array
                    inventory:
                      description: |-
                        When true, the members are what the selected resources list, such as all that a Flux
                        Kustomization has applied, and what those list in turn.
                      type: boolean
                    kind:
                      description: The kind, such as Deployment. It need not be installed yet.
                      maxLength: 63
                      minLength: 1
                      type: string
                    kinds:
                      description: |-
                        In place of apiVersion and kind: names as kubectl get takes them, such as deploy,
                        certificates.cert-manager.io or the category managed. "*" is every top-level object,
                        of any kind that can be part of an application.
                      items:
                        maxLength: 381
                        minLength: 1
                        type: string
                      maxItems: 256
                      minItems: 1
                      type: array
                    matchAnnotations:
                      additionalProperties:
                        maxLength: 1024
                        type: string
                      description: >-
                        Selects only the resources whose annotations have exactly these values. Not for
                        Secrets.
                      maxProperties: 64
                      type: object
                    minCount:
                      description: |-
                        How many resources must exist. The default is 1, so an empty selection is not Ready;
                        0 makes the entry optional, though its kind must be installed unless optionalKind is set.
                      format: int32
                      maximum: 250000.0
                      minimum: 0.0
                      nullable: true
                      type: integer
                    minReady:
                      description: |-
                        How many of those selected must be Current: a number, or a percentage that is rounded up.
                        The default is all. The entry fails only when Failed members put this out of reach.
                      maxLength: 4
                      maximum: 250000.0
                      minimum: 0.0
                      nullable: true
                      pattern: ^(100|[1-9]?[0-9])%$
                      x-kubernetes-int-or-string: true
                    name:
                      description: Selects the resource of this name.
                      maxLength: 253
                      minLength: 1
                      nullable: true
                      type: string
                    namespace:
                      description: |-
                        Where to look. A StatusAggregate accepts only its own namespace. With neither this nor
                        namespaceSelector, a ClusterStatusAggregate's selector spans all namespaces. Ignored for
                        cluster-scoped kinds. An empty one is as good as none.
                      maxLength: 63
                      nullable: true
                      type: string
                    namespaceSelector:
                      description: >-
                        Looks in the namespaces that have these labels. Only for a
                        ClusterStatusAggregate.
                      nullable: true
                      properties:
                        matchExpressions:
                          description: Set-based requirements.
                          items:
                            description: A requirement on one label.
                            properties:
                              key:
                                description: The label's key.
                                maxLength: 317
                                minLength: 1
                                type: string
                              operator:
                                description: In, NotIn, Exists or DoesNotExist.
                                enum:
                                - In
                                - NotIn
                                - Exists
                                - DoesNotExist
                                type: string
                              values:
                                description: At least one value for In and NotIn; none for Exists and DoesNotExist.
                                items:
                                  maxLength: 63
                                  type: string
                                maxItems: 256
                                type: array
                            required:
                            - key
                            - operator
                            type: object
                          maxItems: 64
                          type: array
                        matchLabels:
                          additionalProperties:
                            maxLength: 63
                            type: string
                          description: Labels that must have exactly these values.
                          maxProperties: 64
                          type: object
                      type: object
                      x-kubernetes-map-type: atomic
                    onDelete:
                      description: What becomes of a member that is deleted.
                      enum:
                      - Forget
                      - NotFound
                      nullable: true
                      type: string
                    optionalKind:
                      description: When true, the entry is met while its kind is not installed.
                      type: boolean
                    requireEndpoints:
                      description: |-
                        By default a Service must select some Pod or workload, and an Ingress's Services must exist.
                        When true, a Service is Current only while it has a ready endpoint. When false, none of this
                        is checked.
                      nullable: true
                      type: boolean
                    revisionAnnotation:
                      description: |-
                        An annotation key. A member whose value differs from spec.revision is InProgress,
                        whatever its health. Not for Secrets.
                      maxLength: 317
                      minLength: 1
                      nullable: true
                      type: string
                    revisionLabel:
                      description: |-
                        A label key. A member whose value differs from spec.revision is InProgress, whatever its
                        health.
                      maxLength: 317
                      minLength: 1
                      nullable: true
                      type: string
                    sameRelease:
                      description: |-
                        When true, the members are what was applied together with this aggregate: by its Flux
                        Kustomization, its Argo CD Application or its Helm release. A StatusAggregate takes the part
                        in its own namespace.
                      type: boolean
                    selector:
                      description: Selects resources by label. It may not be empty.
                      nullable: true
                      properties:
                        matchExpressions:
                          description: Set-based requirements.
                          items:
                            description: A requirement on one label.
                            properties:
                              key:
                                description: The label's key.
                                maxLength: 317
                                minLength: 1
                                type: string
                              operator:
                                description: In, NotIn, Exists or DoesNotExist.
                                enum:
                                - In
                                - NotIn
                                - Exists
                                - DoesNotExist
                                type: string
                              values:
                                description: At least one value for In and NotIn; none for Exists and DoesNotExist.
                                items:
                                  maxLength: 63
                                  type: string
                                maxItems: 256
                                type: array
                            required:
                            - key
                            - operator
                            type: object
                          maxItems: 64
                          type: array
                        matchLabels:
                          additionalProperties:
                            maxLength: 63
                            type: string
                          description: Labels that must have exactly these values.
                          maxProperties: 64
                          type: object
                      type: object
                      x-kubernetes-map-type: atomic
                    suspendPolicy:
                      description: What a suspended or paused member counts as.
                      enum:
                      - Evaluate
                      - Ready
                      - NotReady
                      nullable: true
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: "set exactly one of name, selector and all: true"
                    rule: "(has(self.sameRelease) && self.sameRelease) || (has(self.name) ? 1 : 0) + (has(self.selector) ? 1 : 0) + (has(self.all) && self.all ? 1 : 0) == 1"
                  - message: "selector may not be empty; use all: true to select everything"
                    rule: "!has(self.selector) || (has(self.selector.matchLabels) && size(self.selector.matchLabels) > 0) || (has(self.selector.matchExpressions) && size(self.selector.matchExpressions) > 0)"
                  - message: set at most one of namespace and namespaceSelector
                    rule: "!(has(self.__namespace__) && self.__namespace__ != '' && has(self.namespaceSelector))"
                  - message: set exactly one of kind and kinds
                    rule: (has(self.sameRelease) && self.sameRelease) || has(self.kind) != has(self.kinds)
                  - message: >-
                      sameRelease selects by itself, so it goes with no kind, name or selector;
                      narrow it with exclude
                    rule: "!(has(self.sameRelease) && self.sameRelease) || !(has(self.apiVersion) || has(self.kind) || has(self.kinds) || has(self.name) || has(self.selector) || has(self.namespaceSelector))"
                  - message: "kinds goes with selector or all: true, and without apiVersion or name"
                    rule: "!has(self.kinds) || !(has(self.apiVersion) || has(self.name))"
                maxItems: 512
                minItems: 1
                type: array
              revision:
                description: |-
                  An opaque name for the rollout. Changing it starts a new generation, so a client cannot
                  accept the last rollout's verdict. Entries pin their members to it with revisionLabel or
                  revisionAnnotation.
                maxLength: 1024
                nullable: true
                type: string
              rules:
                description: |-
                  How to judge particular kinds. These outrank ClusterStatusRules, the built-in library and
                  the default. A Flux healthCheckExprs entry is a valid item.
                items:
                  description: How to judge one kind or group. It gives at most one of CEL, jsonPath and use.
                  properties:
                    abnormalConditions:
                      description: |-
                        Conditions to raise on the aggregate while any member has them. They do not change the
                        verdict.
                      items:
                        description: >-
                          A condition that is True while something is wrong. It gives exactly one of when
                          and jsonPath.
                        properties:
                          jsonPath:
                            description: |-
                              A JSONPath. The resource has the condition when there are non-empty results, and they are
                              the message.
                            maxLength: 4096
                            nullable: true
                            type: string
                          message:
                            description: A CEL string that gives the message.
                            maxLength: 4096
                            nullable: true
                            type: string
                          reason:
                            description: A CEL string that gives the reason. The default is the type.
                            maxLength: 4096
                            nullable: true
                            type: string
                          type:
                            description: The condition's type, such as BackupFailing. Not Ready, Reconciling or Stalled.
                            maxLength: 316
                            minLength: 1
                            type: string
                          when:
                            description: "A CEL boolean: the resource has the condition."
                            maxLength: 4096
                            nullable: true
                            type: string
                        required:
                        - type
                        type: object
                        x-kubernetes-validations:
                        - message: set exactly one of when and jsonPath
                          rule: has(self.when) != has(self.jsonPath)
                        - message: Ready, Reconciling and Stalled are the operator's own; choose another type
                          rule: self.type != 'Ready' && self.type != 'Reconciling' && self.type != 'Stalled'
                      maxItems: 16
                      type: array
                    apiVersion:
                      description: |-
                        The target's group and version. The group may start with "*." and the version may be "*".
                        The most specific rule wins, and a rule also serves other versions of its kind. "*/*" is
                        every custom kind, for a rule that has only available, inventory, inventoryPending and owns.
                      maxLength: 317
                      minLength: 1
                      type: string
                    available:
                      description: |-
                        A CEL boolean: the resource still serves, though it is not Current. It counts for the
                        Available condition, and never changes the verdict.
                      maxLength: 4096
                      nullable: true
                      type: string
                    current:
                      description: |-
                        A CEL boolean: the resource is Current. It is tried after inProgress and failed; when it
                        is false the resource is InProgress.
                      maxLength: 4096
                      nullable: true
                      type: string
                    failed:
                      description: "A CEL boolean: the resource has Failed, and waiting will not help. Needs current."
                      maxLength: 4096
                      nullable: true
                      type: string
                    ignoreObservedGeneration:
                      description: |-
                        Judges the status even if its observedGeneration is not the resource's generation, for
                        controllers that do not maintain that field. A condition's own generation still counts.
                      type: boolean
                    inProgress:
                      description: "A CEL boolean: the resource is InProgress. It is tried first. Needs current."
                      maxLength: 4096
                      nullable: true
                      type: string
                    inventory:
                      description: |-
                        A CEL list of what the resource is made of, for entries with inventory: true. Each item is a
                        map with apiVersion or group, kind, namespace and name.
                      maxLength: 4096
                      nullable: true
                      type: string
                    inventoryPending:
                      description: "A CEL boolean: that list may be about to change, so it is no ground for Ready."
                      maxLength: 4096
                      nullable: true
                      type: string
                    jsonPath:
                      description: Judges by the values that a JSONPath finds.
                      nullable: true
                      properties:
                        current:
                          description: >-
                            The values that mean Current. Quote booleans and numbers. With none, any result
                            is Current.
                          items:
                            maxLength: 256
                            type: string
                          maxItems: 64
                          type: array
                        failed:
                          description: The values that mean Failed.
                          items:
                            maxLength: 256
                            type: string
                          maxItems: 64
                          type: array
                        message:
                          description: A JSONPath whose results explain the verdict.
                          maxLength: 4096
                          nullable: true
                          type: string
                        path:
                          description: A JSONPath in kubectl's spelling, such as {.status.state}.
                          maxLength: 4096
                          minLength: 1
                          type: string
                      required:
                      - path
                      type: object
                    kind:
                      description: The target's kind. Without it the rule serves the whole group.
                      maxLength: 63
                      nullable: true
                      type: string
                    message:
                      description: >-
                        A CEL string that explains the verdict. An error in it never changes the
                        verdict.
                      maxLength: 4096
                      nullable: true
                      type: string
                    owns:
                      description: |-
                        The kinds of object that name the resource as their owner, each spelt as for kubectl get.
                        While it is not Current, its cause is looked for among them.
                      items:
                        maxLength: 317
                        minLength: 1
                        type: string
                      maxItems: 16
                      type: array
                    reason:
                      description: >-
                        A CEL string that gives the verdict's reason. An error in it never changes the
                        verdict.
                      maxLength: 4096
                      nullable: true
                      type: string
                    suspended:
                      description: "A CEL boolean: the resource is suspended or paused. See suspendPolicy."
                      maxLength: 4096
                      nullable: true
                      type: string
                    use:
                      description: A ready-made verdict.
                      enum:
                      - KStatus
                      - Exists
                      nullable: true
                      type: string
                  required:
                  - apiVersion
                  type: object
                  x-kubernetes-validations:
                  - message: give at most one of CEL (current, failed, inProgress), jsonPath and use
                    rule: "(has(self.current) || has(self.failed) || has(self.inProgress) ? 1 : 0) + (has(self.jsonPath) ? 1 : 0) + (has(self.use) ? 1 : 0) <= 1"
                maxItems: 256
                type: array
              sourceRevision:
                description: |-
                  Written by the chart's admission policy, and not by people: the commit and the generation
                  that Flux is applying. A change starts a new generation, but dismisses no deleted member.
                maxLength: 1024
                nullable: true
                type: string
            type: object
            x-kubernetes-validations:
            - message: revisionLabel and revisionAnnotation need spec.revision
              rule: >-
                (has(self.revision) && self.revision != '') || !has(self.resources) ||
                !self.resources.exists(r, has(r.revisionLabel) || has(r.revisionAnnotation))
          status:
            default:
              observedGeneration: -1
            description: The roll-up. It is written whole, and only when it changes.
            properties:
              conditions:
                description: |-
                  Ready; Reconciling or Stalled while it is not True; Available; Degraded while it is True;
                  and each abnormal condition that a member has.
                items:
                  description: A standard Kubernetes condition.
                  properties:
                    lastTransitionTime:
                      description: When the status last changed.
                      format: date-time
                      type: string
                    message:
                      description: Why, for people.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      default: 0
                      description: The generation that the condition describes.
                      format: int64
                      type: integer
                    reason:
                      description: Why, as one CamelCase word.
                      maxLength: 1024
                      minLength: 1
                      type: string
                    status:
                      description: True, False or Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: What the condition is about.
                      maxLength: 316
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 64
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              counts:
                description: The members by status.
                nullable: true
                properties:
                  current:
                    default: 0
                    description: Members that have reached their desired state.
                    format: int32
                    type: integer
                  failed:
                    default: 0
                    description: Members for which waiting will not help.
                    format: int32
                    type: integer
                  inProgress:
                    default: 0
                    description: Members that have not reached it yet.
                    format: int32
                    type: integer
                  notFound:
                    default: 0
                    description: Members that should exist and do not.
                    format: int32
                    type: integer
                  suspended:
                    default: 0
                    description: Suspended or paused members. Each is also counted under its status.
                    format: int32
                    type: integer
                  terminating:
                    default: 0
                    description: Members that are being deleted.
                    format: int32
                    type: integer
                  total:
                    default: 0
                    description: All members, the missing ones included.
                    format: int32
                    type: integer
                  unknown:
                    default: 0
                    description: Members that could not be judged or seen.
                    format: int32
                    type: integer
                type: object
              degraded:
                description: The same for those that are degraded.
                items:
                  description: A member and its verdict.
                  properties:
                    apiVersion:
                      description: The member's group and version.
                      maxLength: 317
                      type: string
                    cause:
                      description: The deepest object under it that explains why, if one does.
                      nullable: true
                      properties:
                        apiVersion:
                          description: Its group and version.
                          maxLength: 317
                          type: string
                        failingSince:
                          description: Since when this Pod has been failing, for failFastSeconds.
                          format: date-time
                          nullable: true
                          type: string
                        kind:
                          description: Its kind.
                          maxLength: 63
                          type: string
                        message:
                          default: ""
                          description: What is wrong with it, for people.
                          maxLength: 1024
                          type: string
                        name:
                          description: Its name. Absent when it stands for a whole entry of a nested aggregate.
                          maxLength: 1024
                          type: string
                        namespace:
                          description: Its namespace, if it has one.
                          maxLength: 63
                          type: string
                        reason:
                          default: ""
                          description: What is wrong with it, in a word.
                          maxLength: 128
                          type: string
                      required:
                      - apiVersion
                      - kind
                      type: object
                    kind:
                      description: The member's kind.
                      maxLength: 63
                      type: string
                    message:
                      default: ""
                      description: Why, for people.
                      maxLength: 1024
                      type: string
                    name:
                      description: The member's name. Absent when the item stands for a whole entry.
                      maxLength: 1024
                      type: string
                    namespace:
                      description: The member's namespace, if it has one.
                      maxLength: 63
                      type: string
                    reason:
                      default: ""
                      description: Why, in a word.
                      maxLength: 128
                      type: string
                    rule:
                      default: ""
                      description: The rule or convention that decided.
                      maxLength: 512
                      type: string
                    since:
                      description: |-
                        When it stopped being Current, or when it was first seen if it was not Current then. In down,
                        when it went down.
                      format: date-time
                      nullable: true
                      type: string
                    status:
                      description: >-
                        Failed, Unknown, NotFound, InProgress or Terminating. One that is down or
                        degraded may be Current.
                      enum:
                      - Failed
                      - Unknown
                      - NotFound
                      - InProgress
                      - Terminating
                      - Current
                      type: string
                    tolerated:
                      description: Whether its entry is met regardless.
                      type: boolean
                  required:
                  - apiVersion
                  - kind
                  - status
                  type: object
                maxItems: 10
                type: array
              depth:
                description: >-
                  How many levels of aggregates lie below this one, at most 8. Absent when there
                  are none.
                format: int32
                maximum: 8.0
                minimum: 0.0
                nullable: true
                type: integer
              down:
                description: |-
                  The members that are down, those that have been so for longest first, at most 10. A nested
                  aggregate is replaced by its own.
                items:
                  description: A member and its verdict.
                  properties:
                    apiVersion:
                      description: The member's group and version.
                      maxLength: 317
                      type: string
                    cause:
                      description: The deepest object under it that explains why, if one does.
                      nullable: true
                      properties:
                        apiVersion:
                          description: Its group and version.
                          maxLength: 317
                          type: string
                        failingSince:
                          description: Since when this Pod has been failing, for failFastSeconds.
                          format: date-time
                          nullable: true
                          type: string
                        kind:
                          description: Its kind.
                          maxLength: 63
                          type: string
                        message:
                          default: ""
                          description: What is wrong with it, for people.
                          maxLength: 1024
                          type: string
                        name:
                          description: Its name. Absent when it stands for a whole entry of a nested aggregate.
                          maxLength: 1024
                          type: string
                        namespace:
                          description: Its namespace, if it has one.
                          maxLength: 63
                          type: string
                        reason:
                          default: ""
                          description: What is wrong with it, in a word.
                          maxLength: 128
                          type: string
                      required:
                      - apiVersion
                      - kind
                      type: object
                    kind:
                      description: The member's kind.
                      maxLength: 63
                      type: string
                    message:
                      default: ""
                      description: Why, for people.
                      maxLength: 1024
                      type: string
                    name:
                      description: The member's name. Absent when the item stands for a whole entry.
                      maxLength: 1024
                      type: string
                    namespace:
                      description: The member's namespace, if it has one.
                      maxLength: 63
                      type: string
                    reason:
                      default: ""
                      description: Why, in a word.
                      maxLength: 128
                      type: string
                    rule:
                      default: ""
                      description: The rule or convention that decided.
                      maxLength: 512
                      type: string
                    since:
                      description: |-
                        When it stopped being Current, or when it was first seen if it was not Current then. In down,
                        when it went down.
                      format: date-time
                      nullable: true
                      type: string
                    status:
                      description: >-
                        Failed, Unknown, NotFound, InProgress or Terminating. One that is down or
                        degraded may be Current.
                      enum:
                      - Failed
                      - Unknown
                      - NotFound
                      - InProgress
                      - Terminating
                      - Current
                      type: string
                    tolerated:
                      description: Whether its entry is met regardless.
                      type: boolean
                  required:
                  - apiVersion
                  - kind
                  - status
                  type: object
                maxItems: 10
                type: array
              hasServed:
                description: Whether it has been Available, given only while nothing else here says so.
                type: boolean
              history:
                description: The last 20 changes of phase or availability, newest first.
                items:
                  description: A change of an aggregate's phase or availability.
                  properties:
                    availability:
                      description: The conditions Available and Degraded in one word, from worst to best.
                      enum:
                      - Down
                      - Degraded
                      - Unknown
                      - NotYet
                      - Up
                      nullable: true
                      type: string
                    changes:
                      description: What had just been done to members, newest first, at most 3.
                      items:
                        description: An edit of a member, or its deletion.
                        properties:
                          kind:
                            description: The member's kind.
                            maxLength: 63
                            type: string
                          message:
                            description: What changed, for people.
                            maxLength: 256
                            type: string
                          name:
                            description: The member's name.
                            maxLength: 1024
                            type: string
                          namespace:
                            description: The member's namespace, if it has one.
                            maxLength: 63
                            type: string
                          time:
                            description: When it was made, or seen.
                            format: date-time
                            type: string
                        required:
                        - kind
                        - message
                        - name
                        - time
                        type: object
                      maxItems: 3
                      type: array
                    message:
                      default: ""
                      description: >-
                        The start of the message that said most, at that time or when a cause was last
                        named.
                      maxLength: 256
                      type: string
                    phase:
                      description: The phase from then on.
                      enum:
                      - Failed
                      - Unknown
                      - InProgress
                      - Current
                      type: string
                    reason:
                      description: The reason of the Ready condition.
                      maxLength: 128
                      type: string
                    time:
                      description: When it came about.
                      format: date-time
                      type: string
                  required:
                  - phase
                  - reason
                  - time
                  type: object
                maxItems: 20
                type: array
              lastReadyGeneration:
                description: |-
                  The last generation that was Ready. When it is the current one and Ready is not True, a
                  finished rollout has regressed.
                format: int64
                nullable: true
                type: integer
              lease:
                description: |-
                  The Lease of the operator that wrote this, if it used one. While nobody holds it, the
                  status may be out of date.
                nullable: true
                properties:
                  name:
                    description: Its name.
                    maxLength: 253
                    type: string
                  namespace:
                    description: Its namespace.
                    maxLength: 63
                    type: string
                required:
                - name
                - namespace
                type: object
              notReady:
                description: The members that are not Current, worst first, at most 50.
                items:
                  description: A member and its verdict.
                  properties:
                    apiVersion:
                      description: The member's group and version.
                      maxLength: 317
                      type: string
                    cause:
                      description: The deepest object under it that explains why, if one does.
                      nullable: true
                      properties:
                        apiVersion:
                          description: Its group and version.
                          maxLength: 317
                          type: string
                        failingSince:
                          description: Since when this Pod has been failing, for failFastSeconds.
                          format: date-time
                          nullable: true
                          type: string
                        kind:
                          description: Its kind.
                          maxLength: 63
                          type: string
                        message:
                          default: ""
                          description: What is wrong with it, for people.
                          maxLength: 1024
                          type: string
                        name:
                          description: Its name. Absent when it stands for a whole entry of a nested aggregate.
                          maxLength: 1024
                          type: string
                        namespace:
                          description: Its namespace, if it has one.
                          maxLength: 63
                          type: string
                        reason:
                          default: ""
                          description: What is wrong with it, in a word.
                          maxLength: 128
                          type: string
                      required:
                      - apiVersion
                      - kind
                      type: object
                    kind:
                      description: The member's kind.
                      maxLength: 63
                      type: string
                    message:
                      default: ""
                      description: Why, for people.
                      maxLength: 1024
                      type: string
                    name:
                      description: The member's name. Absent when the item stands for a whole entry.
                      maxLength: 1024
                      type: string
                    namespace:
                      description: The member's namespace, if it has one.
                      maxLength: 63
                      type: string
                    reason:
                      default: ""
                      description: Why, in a word.
                      maxLength: 128
                      type: string
                    rule:
                      default: ""
                      description: The rule or convention that decided.
                      maxLength: 512
                      type: string
                    since:
                      description: |-
                        When it stopped being Current, or when it was first seen if it was not Current then. In down,
                        when it went down.
                      format: date-time
                      nullable: true
                      type: string
                    status:
                      description: >-
                        Failed, Unknown, NotFound, InProgress or Terminating. One that is down or
                        degraded may be Current.
                      enum:
                      - Failed
                      - Unknown
                      - NotFound
                      - InProgress
                      - Terminating
                      - Current
                      type: string
                    tolerated:
                      description: Whether its entry is met regardless.
                      type: boolean
                  required:
                  - apiVersion
                  - kind
                  - status
                  type: object
                maxItems: 50
                type: array
              observedGeneration:
                default: -1
                description: The generation that this status describes; -1 until the operator has seen one.
                format: int64
                type: integer
              phase:
                description: An aggregate's state in one word, from worst to best.
                enum:
                - Failed
                - Unknown
                - InProgress
                - Current
                nullable: true
                type: string
              seen:
                description: The members that it has had in this generation, and would miss.
                items:
                  description: >-
                    The resources of one kind and namespace that an entry has selected in this
                    generation.
                  properties:
                    apiVersion:
                      description: Their group and version.
                      maxLength: 317
                      type: string
                    appliedBy:
                      description: What applied them, and so may prune them.
                      nullable: true
                      properties:
                        kind:
                          description: Kustomization (Flux), Application (Argo CD) or Release (Helm).
                          enum:
                          - Kustomization
                          - Application
                          - Release
                          type: string
                        name:
                          description: Its name.
                          maxLength: 253
                          type: string
                        namespace:
                          description: Its namespace. Absent for an Application in Argo CD's own.
                          maxLength: 63
                          type: string
                      required:
                      - kind
                      - name
                      type: object
                    entry:
                      description: The entry's position in spec.resources, from 0.
                      format: int32
                      type: integer
                    kind:
                      description: Their kind.
                      maxLength: 63
                      type: string
                    names:
                      description: Their names.
                      items:
                        type: string
                      maxItems: 10000
                      type: array
                    namespace:
                      description: Their namespace, if they have one.
                      maxLength: 63
                      type: string
                    seenAs:
                      description: How a remembered resource differs from the usual.
                      enum:
                      - Fleeting
                      - Listed
                      - Skipped
                      - Succeeded
                      - Failed
                      nullable: true
                      type: string
                  required:
                  - apiVersion
                  - entry
                  - kind
                  - names
                  type: object
                maxItems: 10000
                type: array
              seenJobs:
                description: The Jobs with a TTL that it has had, at most 200, those that failed first.
                items:
                  description: >-
                    A Job with ttlSecondsAfterFinished that an entry has selected in this
                    generation.
                  properties:
                    created:
                      description: When it was created.
                      format: date-time
                      type: string
                    entry:
                      description: The entry's position in spec.resources, from 0.
                      format: int32
                      type: integer
                    expires:
                      description: When its TTL ends, once it has finished.
                      format: date-time
                      nullable: true
                      type: string
                    finished:
                      description: When it finished. Absent until it has been seen to.
                      format: date-time
                      nullable: true
                      type: string
                    message:
                      description: Why it failed, for people.
                      maxLength: 256
                      type: string
                    name:
                      description: The Job's name.
                      maxLength: 253
                      type: string
                    namespace:
                      description: The Job's namespace.
                      maxLength: 63
                      type: string
                    reason:
                      description: Why it failed, in a word.
                      maxLength: 128
                      type: string
                    status:
                      description: A resource's health in the words of kstatus, from worst to best.
                      enum:
                      - Failed
                      - Unknown
                      - NotFound
                      - InProgress
                      - Terminating
                      - Current
                      nullable: true
                      type: string
                  required:
                  - created
                  - entry
                  - name
                  - namespace
                  type: object
                maxItems: 200
                type: array
              seenKinds:
                description: |-
                  The custom kinds in which kinds or optionalKind has found members. One that is no longer
                  served is missed until its CRD is deleted.
                items:
                  description: A custom kind in which the aggregate has members.
                  properties:
                    apiVersion:
                      description: Its group and version.
                      maxLength: 317
                      type: string
                    kind:
                      description: The kind.
                      maxLength: 63
                      type: string
                    resource:
                      description: Its plural, which begins the name of its CRD.
                      maxLength: 63
                      type: string
                  required:
                  - apiVersion
                  - kind
                  - resource
                  type: object
                type: array
              seenOmitted:
                description: >-
                  Whether seen, seenJobs and seenKinds were left out, because the object was too
                  large to store.
                type: boolean
              served:
                description: Which members have served, in any generation. Only the operator reads it.
                nullable: true
                properties:
                  entries:
                    description: An item for each entry.
                    type: string
                  members:
                    description: An item for each member, at most 10,000.
                    type: string
                type: object
              specDigest:
                description: |-
                  A digest of the spec without sourceRevision. While that stays the same, seen and seenJobs
                  outlast a generation.
                maxLength: 64
                nullable: true
                type: string
              summary:
                description: Current members over all members, such as 7/9.
                maxLength: 32
                nullable: true
                type: string
              timers:
                description: When each running timer started.
                properties:
                  currentSince:
                    description: Since when everything has been Current, for minReadySeconds.
                    format: date-time
                    nullable: true
                    type: string
                  failingSince:
                    description: Since when members have been Failed, for failureGraceSeconds.
                    format: date-time
                    nullable: true
                    type: string
                  notReadySince:
                    description: Since when this generation has not been Ready, for progressDeadlineSeconds.
                    format: date-time
                    nullable: true
                    type: string
                type: object
            type: object
        required:
        - spec
        title: StatusAggregate
        type: object
    selectableFields:
    - jsonPath: .status.phase
    served: true
    storage: true
    subresources:
      status: {}
