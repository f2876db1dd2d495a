# AWS Controllers for Kubernetes. Older controllers write no Ready, and some set ACK.ResourceSynced=True beside
# ACK.Terminal. No condition names a generation. ACK.Advisory and ACK.LateInitialized say nothing about health.
# The facts about single services are from the controllers for RDS (8b3f5f2), ACM (6a2cf8b) and SageMaker (dc497070).
# Checked against the source of aws-controllers-k8s/runtime v0.61.0 and aws-controllers-k8s/runtime v0.44.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: aws-ack
spec:
  rules:
    # A reference that is not resolved is tried again, even if what it names has failed.
    - apiVersion: "*.services.k8s.aws/*"
      failed: &terminal condition('ACK.Terminal').status == 'True'
      current: &synced >-
        ['ACK.ResourceSynced', 'Ready'].exists(t, condition(t).present) &&
        ['ACK.ResourceSynced', 'Ready', 'ACK.ReferencesResolved'].all(t,
          !condition(t).present || condition(t).status == 'True') &&
        condition('ACK.Recoverable').status != 'True'
      # The error is often in the reason, beside a fixed message.
      message: &error >-
        (['ACK.Terminal', 'ACK.Recoverable'].map(t, condition(t)).filter(c, c.status == 'True') +
         ['ACK.ReferencesResolved', 'ACK.ResourceSynced'].map(t, condition(t)).filter(c, c.present && c.status != 'True'))
          .map(c, [c.type + ' is ' + c.status, c.message, c.reason].filter(part, part != '').join(': '))[0]
      # A database is out of sync during every backup, and one that is stopped was stopped on purpose.
      # A kind with no state, such as a bucket or a role, serves once it has an ARN, even while an update fails.
      available: &serving >-
        status.exists(key, key.matches('([sS]tatus|[sS]tate)$'))
          ? ['status', 'state', 'dbInstanceStatus', 'tableStatus', 'endpointStatus', 'cacheClusterStatus', 'keyState'].exists(key,
              key in status && type(status[key]) == string && [status[key].lowerAscii()].all(state,
                state.startsWith('configuring-') || state in [
                  'available', 'active', 'enabled', 'inservice', 'insync', 'issued', 'updating', 'modifying', 'upgrading',
                  'maintenance', 'backing-up', 'snapshotting', 'storage-optimization', 'resetting-master-credentials',
                  'stopping', 'stopped']))
          : has(status.ackResourceMetadata.arn)

    # A certificate is in sync whether or not it has been issued.
    - apiVersion: acm.services.k8s.aws/v1alpha1
      kind: Certificate
      inProgress: >-
        status.?status.orValue('') in ['PENDING_VALIDATION', 'INACTIVE', 'EXPIRED'] && condition('ACK.Terminal').status != 'True'
      failed: >-
        condition('ACK.Terminal').status == 'True' || status.?status.orValue('') in ['FAILED', 'VALIDATION_TIMED_OUT', 'REVOKED']
      current: *synced
      message: "status.status != 'ISSUED' && condition('ACK.ResourceSynced').status == 'True' ? 'it is ' + status.status : ''"

    # A job is in sync once it has ended, however it ended.
    - apiVersion: sagemaker.services.k8s.aws/*
      failed: >-
        condition('ACK.Terminal').status == 'True' ||
        status.exists(key, key.matches('(Job|Execution)Status$') && status[key] in ['Failed', 'Stopped']) ||
        status.exists(key, key.matches('^(endpoint|notebookInstance)Status$|^status$') && status[key] == 'Failed')
      current: *synced
      message: >-
        condition('ACK.Terminal').status == 'True' ? condition('ACK.Terminal').message :
        status.filter(key, key.matches('[sS]tatus$') && status[key] in ['Failed', 'Stopped'])
          .map(key, 'it is ' + status[key] + (has(status.failureReason) ? ': ' + status.failureReason : ''))[0]

    # An export that works has an empty list of conditions, and one whose source is not synced yet has no status.
    - apiVersion: services.k8s.aws/v1alpha1
      kind: FieldExport
      failed: *terminal
      current: has(self.status) && condition('ACK.Recoverable').status != 'True'
      message: *error
    - {apiVersion: services.k8s.aws/v1alpha1, kind: AdoptedResource, current: "condition('ACK.Adopted').status == 'True'"}
    - {apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector, use: Exists}

    # The chart grants read access only to groups that are named in full.
    - {apiVersion: dynamodb.services.k8s.aws/*, available: *serving}
    - {apiVersion: ec2.services.k8s.aws/*, available: *serving}
    - {apiVersion: ecr.services.k8s.aws/*, available: *serving}
    - {apiVersion: eks.services.k8s.aws/*, available: *serving}
    - {apiVersion: elasticache.services.k8s.aws/*, available: *serving}
    - {apiVersion: iam.services.k8s.aws/*, available: *serving}
    - {apiVersion: kms.services.k8s.aws/*, available: *serving}
    - {apiVersion: lambda.services.k8s.aws/*, available: *serving}
    - {apiVersion: rds.services.k8s.aws/*, available: *serving}
    - {apiVersion: route53.services.k8s.aws/*, available: *serving}
    - {apiVersion: s3.services.k8s.aws/*, available: *serving}
    - {apiVersion: sns.services.k8s.aws/*, available: *serving}
    - {apiVersion: sqs.services.k8s.aws/*, available: *serving}
