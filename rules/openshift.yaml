# What applications on OpenShift are made of. The cluster's own kinds are in openshift-cluster and openshift-machines.
# Checked against the source of openshift/api 2a3d73913 and openshift/openshift-controller-manager 26d20feae.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: openshift
spec:
  rules:
    # Each router answers for itself and names no generation, so only the host shows that an answer is out of date.
    # A host that another Route holds is granted when that one goes.
    - apiVersion: route.openshift.io/v1
      kind: Route
      inProgress: >-
        status.ingress == null ||
        self.?spec.?host.orValue('') != '' && !status.ingress.exists(i, i.?host.orValue(spec.host) == spec.host)
      failed: >-
        status.ingress.size() > 0 && status.ingress.all(i, i.?conditions.orValue([]).exists(c,
          c.type == 'Admitted' && c.status == 'False' && c.?reason.orValue('') in ['InvalidHost', 'ExtendedValidationFailed']))
      current: >-
        status.ingress.size() > 0 &&
        status.ingress.all(i, i.conditions.exists(c, c.type == 'Admitted' && c.status == 'True'))
      message: >-
        status.ingress.map(i, i.conditions.filter(c, c.type == 'Admitted' && c.status != 'True')
          .map(c, 'router ' + i.routerName + ': ' + c.?message.orValue(c.?reason.orValue('not admitted'))).join(''))
          .filter(m, m != '').join('; ')
      available: >-
        status.ingress != null && status.ingress.exists(i, i.conditions.exists(c, c.type == 'Admitted' && c.status == 'True'))

    # A rollout that fails or is cancelled is not tried again. Available is False with no replicas, and a
    # test deployment is scaled to none when it has passed.
    - apiVersion: apps.openshift.io/v1
      kind: DeploymentConfig
      failed: condition('Progressing').reason in ['ProgressDeadlineExceeded', 'RolloutCancelled']
      current: >-
        (condition('Progressing').present ? condition('Progressing').reason == 'NewReplicationControllerAvailable'
                                          : condition('Available').status == 'True') &&
        [self.?spec.?test.orValue(false) ? 0 : self.?spec.?replicas.or(status.?replicas).orValue(1)].all(wanted,
          (wanted == 0 || condition('Available').status != 'False') &&
          ['replicas', 'updatedReplicas', 'availableReplicas'].all(count, status[?count].orValue(wanted) == wanted))
      message: >-
        status.latestVersion == 0 ? 'its first rollout has not been triggered' :
        condition('Progressing').reason != 'NewReplicationControllerAvailable' ? condition('Progressing').message : ''
      available: condition('Available').status == 'True' || spec.replicas == 0 || spec.test
      owns: [replicationcontrollers]

    - apiVersion: build.openshift.io/v1
      kind: Build
      jsonPath: {path: "{.status.phase}", current: [Complete], failed: [Failed, Error, Cancelled], message: "{.status.message}"}
      available: status.phase in ['New', 'Pending', 'Running']
      owns: [pods]

    # Only tags that name an outside image are waited for: a stream that builds push to starts empty.
    # A failed import is tried again only if it is scheduled.
    - apiVersion: image.openshift.io/v1
      kind: ImageStream
      failed: >-
        self.?status.?tags.orValue([]).exists(seen, seen.?conditions.orValue([]).exists(c,
          c.type == 'ImportSuccess' && c.status == 'False' &&
          self.?spec.?tags.orValue([]).exists(tag, tag.name == seen.tag && !tag.?importPolicy.?scheduled.orValue(false) &&
            (type(tag.?generation.orValue(null)) != int || tag.generation <= c.?generation.orValue(tag.generation)))))
      current: >-
        self.?status.?tags.orValue([]).all(seen,
          !seen.?conditions.orValue([]).exists(c, c.type == 'ImportSuccess' && c.status == 'False')) &&
        self.?spec.?tags.orValue([]).all(tag,
          tag.?from.?kind.orValue('') != 'DockerImage' || tag.?reference.orValue(false) ||
          status.tags.exists(seen, seen.tag == tag.name && type(seen.items) == list && seen.items.size() > 0 &&
            (type(tag.?generation.orValue(null)) != int || tag.generation <= seen.items[0].?generation.orValue(tag.generation))))
      message: >-
        status.?tags.orValue([]).filter(seen, seen.?conditions.orValue([]).size() > 0)
          .map(seen, 'tag ' + seen.tag + ': ' + seen.conditions[0].message)[0]
      # A tag that cannot be imported takes nothing from the others.
      available: status.tags.exists(seen, type(seen.items) == list && seen.items.size() > 0)

    - apiVersion: template.openshift.io/v1
      kind: TemplateInstance
      failed: condition('InstantiateFailure').status == 'True'
      current: condition('Ready').status == 'True'
      message: condition('InstantiateFailure').message

    # Its status only counts usage in the projects that it selects, which may be none.
    - {apiVersion: quota.openshift.io/v1, kind: ClusterResourceQuota, use: Exists}

    # Only the web console reads these, though several have a status subresource.
    - {apiVersion: console.openshift.io/*, use: Exists}
    - {apiVersion: helm.openshift.io/*, use: Exists}
