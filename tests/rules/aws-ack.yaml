- why: just created
  status: InProgress
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}}
- why: synced
  status: Current
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: Ready, status: "True"}, {type: ACK.Advisory, status: "True"}]}}
- why: an older controller writes no Ready
  status: Current
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {dbInstanceStatus: available, conditions: [{type: ACK.ResourceSynced, status: "True"}]}}
- why: being created
  status: InProgress
  available: false
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {dbInstanceStatus: creating, conditions: [{type: ACK.ResourceSynced, status: "False"}]}}
- why: it serves during a backup
  status: InProgress
  available: true
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {dbInstanceStatus: backing-up, conditions: [{type: ACK.ResourceSynced, status: "False"}]}}
- why: an error that is retried
  status: InProgress
  message: throttled
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Recoverable, status: "True", message: throttled}]}}
- why: errors that have passed
  status: Current
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Recoverable, status: "False"}, {type: ACK.Terminal, status: "False"}]}}
- why: a reference has not arrived
  status: InProgress
  message: no such subnet group
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.ReferencesResolved, status: Unknown, reason: no such subnet group}]}}
- why: terminal beside synced
  status: Failed
  message: bad class
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Terminal, status: "True", message: bad class}]}}
- why: just created
  status: InProgress
  object: {apiVersion: acm.services.k8s.aws/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}}
- why: issued
  status: Current
  object: {apiVersion: acm.services.k8s.aws/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}, status: {status: ISSUED, conditions: [{type: ACK.ResourceSynced, status: "True"}]}}
- why: not validated yet
  status: InProgress
  message: PENDING_VALIDATION
  object: {apiVersion: acm.services.k8s.aws/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}, status: {status: PENDING_VALIDATION, conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: Ready, status: "True"}]}}
- why: never validated
  status: Failed
  object: {apiVersion: acm.services.k8s.aws/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2}, status: {status: VALIDATION_TIMED_OUT, conditions: [{type: ACK.ResourceSynced, status: "True"}]}}
- why: just created
  status: InProgress
  object: {apiVersion: sagemaker.services.k8s.aws/v1alpha1, kind: TrainingJob, metadata: {name: a, generation: 2}}
- why: running
  status: InProgress
  object: {apiVersion: sagemaker.services.k8s.aws/v1alpha1, kind: TrainingJob, metadata: {name: a, generation: 2}, status: {trainingJobStatus: InProgress, conditions: [{type: ACK.ResourceSynced, status: "False"}]}}
- why: completed
  status: Current
  object: {apiVersion: sagemaker.services.k8s.aws/v1alpha1, kind: TrainingJob, metadata: {name: a, generation: 2}, status: {trainingJobStatus: Completed, conditions: [{type: ACK.ResourceSynced, status: "True"}]}}
- why: a failed job is in sync
  status: Failed
  message: Failed
  object: {apiVersion: sagemaker.services.k8s.aws/v1alpha1, kind: TrainingJob, metadata: {name: a, generation: 2}, status: {trainingJobStatus: Failed, conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: Ready, status: "True"}]}}
- why: its source is not synced yet
  status: InProgress
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport, metadata: {name: a, generation: 2}}
- why: exported
  status: Current
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport, metadata: {name: a, generation: 2}, status: {conditions: []}}
- why: the field is not there yet
  status: InProgress
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.Recoverable, status: "True"}]}}
- why: another namespace is refused
  status: Failed
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: FieldExport, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.Terminal, status: "True"}]}}
- why: adopted
  status: Current
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: AdoptedResource, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.Adopted, status: "True"}]}}
- why: not found in AWS
  status: InProgress
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: AdoptedResource, metadata: {name: a, generation: 2}, status: {conditions: [{type: ACK.Adopted, status: "False"}]}}
- why: it never has a status
  status: Current
  object: {apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector, metadata: {name: a, generation: 2}}
- why: a failed update leaves the bucket
  status: InProgress
  available: true
  object: {apiVersion: s3.services.k8s.aws/v1alpha1, kind: Bucket, metadata: {name: a, generation: 2},
    status: {ackResourceMetadata: {arn: a}, conditions: [{type: ACK.Recoverable, status: "True"}, {type: ACK.ResourceSynced, status: "Unknown"}]}}
- why: a bucket that could not be created
  status: InProgress
  available: false
  object: {apiVersion: s3.services.k8s.aws/v1alpha1, kind: Bucket, metadata: {name: a, generation: 2},
    status: {ackResourceMetadata: {region: a}, conditions: [{type: ACK.Recoverable, status: "True"}, {type: ACK.ResourceSynced, status: "Unknown"}]}}
- why: a failed update leaves the function
  status: InProgress
  available: true
  object: {apiVersion: lambda.services.k8s.aws/v1alpha1, kind: Function, metadata: {name: a, generation: 2},
    status: {ackResourceMetadata: {arn: a}, state: Active, conditions: [{type: ACK.Recoverable, status: "True"}, {type: ACK.ResourceSynced, status: "Unknown"}]}}
- why: a failed update leaves the certificate
  status: InProgress
  available: true
  object: {apiVersion: acm.services.k8s.aws/v1alpha1, kind: Certificate, metadata: {name: a, generation: 2},
    status: {ackResourceMetadata: {arn: a}, status: ISSUED, conditions: [{type: ACK.Recoverable, status: "True"}, {type: ACK.ResourceSynced, status: "Unknown"}]}}
- why: stopped on purpose
  status: InProgress
  available: true
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2},
    status: {ackResourceMetadata: {arn: a}, dbInstanceStatus: stopped, conditions: [{type: ACK.ResourceSynced, status: "False"}]}}
- why: its state outranks its ARN
  status: InProgress
  available: false
  object: {apiVersion: rds.services.k8s.aws/v1alpha1, kind: DBInstance, metadata: {name: a, generation: 2},
    status: {ackResourceMetadata: {arn: a}, dbInstanceStatus: storage-full, activityStreamStatus: stopped, conditions: [{type: ACK.ResourceSynced, status: "False"}]}}
