apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: clusterstatusrules.status-aggregator.io
spec:
  group: status-aggregator.io
  names:
    kind: ClusterStatusRule
    plural: clusterstatusrules
    shortNames:
    - csrule
    singular: clusterstatusrule
  scope: Cluster
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Accepted")].status
      name: Accepted
      type: string
    - jsonPath: .status.conditions[?(@.type=="Enforced")].status
      name: Enforced
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Tells every aggregate how to judge particular kinds.
        properties:
          spec:
            description: Rules that every aggregate uses.
            properties:
              rules:
                description: |-
                  How to judge particular kinds. These yield to an aggregate's own rules and outrank the
                  built-in library. Among equally specific ClusterStatusRules the oldest wins.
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
                minItems: 1
                type: array
            required:
            - rules
            type: object
          status:
            default:
              observedGeneration: -1
            description: Whether the rules are valid and in force.
            properties:
              conditions:
                description: |-
                  Accepted (Accepted, Invalid, Conflicted), Enforced (Enforced, PartiallyEnforced,
                  Overridden), Ready, Stalled while waiting will not help, and LikelyMistake (MisspeltField, KindNotFound).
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
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                default: -1
                description: The generation that this status describes; -1 until the operator has seen one.
                format: int64
                type: integer
            type: object
        required:
        - spec
        title: ClusterStatusRule
        type: object
    served: true
    storage: true
    subresources:
      status: {}
