# Argo CD's own resources.
# Checked against the source of argoproj/argo-cd v3.5.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: argo-cd
spec:
  rules:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      # A sync is requested or running, or the status describes other sources than the spec names.
      # There is no observedGeneration to say so. The status drops empty fields, so the two are compared
      # field by field. It drops nulls too, so a valuesObject that holds one is not compared.
      # A failed hydration is retried.
      inProgress: >-
        has(self.operation) ||
        status.?operationState.?phase.orValue('') in ['Running', 'Terminating'] ||
        ['server', 'name'].exists(field, self.?spec.?destination[?field].orValue('') != '' &&
          status.?sync.?comparedTo.?destination.optMap(seen, seen[?field] != spec.destination[?field]).orValue(false)) ||
        (self.?spec.?sourceHydrator.hasValue()
          ? [status.sourceHydrator.currentOperation].exists(run, run.phase != 'Hydrated' ||
              ['repoURL', 'path', 'targetRevision'].exists(field,
                spec.sourceHydrator.drySource[?field].orValue('') != run.sourceHydrator.drySource[?field].orValue(''))) ||
            spec.sourceHydrator.syncSource.path != status.sync.comparedTo.source.?path.orValue('') ||
            spec.sourceHydrator.syncSource.targetBranch != status.sync.comparedTo.source.targetRevision
          : status.?sync.?comparedTo.hasValue() &&
            [[spec, status.sync.comparedTo].map(side,
               (side.?sources.orValue([]).size() > 0 ? side.sources : [side.?source.orValue({})]).map(source, {
                 'values': source.?helm.?valuesObject.orValue({}),
                 'rest': ['repoURL', 'path', 'chart', 'targetRevision'].map(field, source[?field].orValue('')) + [
                   source.?helm.?values.orValue(''), source.?helm.?valueFiles.orValue([]),
                   source.?helm.?parameters.orValue([]).map(p, [p.?name.orValue(''), p.?value.orValue('')]),
                   source.?helm.?releaseName.orValue(''), source.?directory.?recurse.orValue(false),
                   source.?plugin.?env.orValue([]).map(e, e.?value.orValue('')),
                   ['namePrefix', 'nameSuffix', 'namespace'].map(field, source.?kustomize[?field].orValue('')),
                   ['images', 'components', 'replicas'].map(field, source.?kustomize[?field].orValue([])),
                   source.?kustomize.?patches.orValue([]).map(p, p.?patch.orValue('')),
                   side.?destination.?namespace.orValue('')]}))]
              .exists(sides, sides[0] != sides[1] &&
                (sides[0].map(s, s.rest) != sides[1].map(s, s.rest) ||
                 !'%s'.format([sides[0].map(s, s.values)]).contains(': null'))))
      # A sync that has used up its retries is not tried again for the same revision and source.
      # Degraded health, in contrast, can pass by itself.
      failed: >-
        status.?operationState.?phase.orValue('') in ['Failed', 'Error'] &&
        (has(status.operationState.syncResult)
          ? [status.operationState.syncResult].all(tried,
              tried.?revision.orValue('') == status.sync.?revision.orValue('') &&
              tried.?revisions.orValue([]) == status.sync.?revisions.orValue([]) &&
              [has(tried.sources) ? 'sources' : 'source'].all(field,
                !(field in tried) || tried[?field] == status.sync.?comparedTo[?field]))
          : status.sync.status != 'Synced')
      current: >-
        status.health.status == 'Healthy' && status.sync.status == 'Synced' &&
        !status.?conditions.orValue([]).exists(c, c.type.endsWith('Error'))
      message: >-
        (['last seen ' + status.sync.status + ' and ' + status.health.status,
          has(self.operation) ? 'a sync is requested' : ''] +
         status.?conditions.orValue([]).filter(c, c.type.endsWith('Error')).map(c, c.message) +
         (status.?operationState.?phase.orValue('Succeeded') == 'Succeeded' ? [] :
           ['sync ' + status.operationState.phase, status.operationState.?message.orValue('')]))
        .filter(m, m != '').join('; ')
      suspended: >-
        self.?status.?health.?status.orValue('') == 'Suspended' ||
        metadata.?annotations[?'argocd.argoproj.io/skip-reconcile'].orValue('') == 'true'
      # Hooks come and go, and what awaits pruning is no longer wanted. An item with no sync status is
      # skipped or is not the Application's own. A failed comparison marks everything for pruning, as
      # Unknown. An empty list is left out of the status.
      inventory: >-
        !(spec.destination.?server.orValue('') in ['https://kubernetes.default.svc', 'https://kubernetes.default.svc/'] ||
          spec.destination.?name.orValue('') == 'in-cluster') ? null :
        (status.sync.status == 'Unknown' ? status.resources : status.?resources.orValue([]))
          .filter(r, has(r.status) && !r.?hook.orValue(false) &&
                     (!r.?requiresPruning.orValue(false) || r.status == 'Unknown'))
          .map(r, {'group': r.?group.orValue(''), 'kind': r.?kind.orValue(''),
                   'namespace': r.?namespace.orValue(''), 'name': r.?name.orValue('')})
      # The list comes from the comparison, not from the sync, which may be waiting for the aggregate.
      # So this is inProgress without its operation.
      inventoryPending: >-
        status.sync.status == 'Unknown' ||
        ['server', 'name', 'namespace'].exists(field,
          spec.destination[?field].orValue('') != '' &&
          spec.destination[field] != status.sync.comparedTo.destination[?field].orValue('')) ||
        (self.?spec.?sourceHydrator.hasValue()
          ? [status.sourceHydrator.currentOperation].exists(run, run.phase != 'Hydrated' ||
              ['repoURL', 'path', 'targetRevision'].exists(field,
                spec.sourceHydrator.drySource[?field].orValue('') != run.sourceHydrator.drySource[?field].orValue(''))) ||
            spec.sourceHydrator.syncSource.path != status.sync.comparedTo.source.?path.orValue('') ||
            spec.sourceHydrator.syncSource.targetBranch != status.sync.comparedTo.source.targetRevision
          : status.?sync.?comparedTo.hasValue() &&
            [[spec, status.sync.comparedTo].map(side,
               (side.?sources.orValue([]).size() > 0 ? side.sources : [side.?source.orValue({})]).map(source, {
                 'values': source.?helm.?valuesObject.orValue({}),
                 'rest': ['repoURL', 'path', 'chart', 'targetRevision'].map(field, source[?field].orValue('')) + [
                   source.?helm.?values.orValue(''), source.?helm.?valueFiles.orValue([]),
                   source.?helm.?parameters.orValue([]).map(p, [p.?name.orValue(''), p.?value.orValue('')]),
                   source.?helm.?releaseName.orValue(''), source.?directory.?recurse.orValue(false),
                   source.?plugin.?env.orValue([]).map(e, e.?value.orValue('')),
                   ['namePrefix', 'nameSuffix', 'namespace'].map(field, source.?kustomize[?field].orValue('')),
                   ['images', 'components', 'replicas'].map(field, source.?kustomize[?field].orValue([])),
                   source.?kustomize.?patches.orValue([]).map(p, p.?patch.orValue('')),
                   side.?destination.?namespace.orValue('')]}))]
              .exists(sides, sides[0] != sides[1] &&
                (sides[0].map(s, s.rest) != sides[1].map(s, s.rest) ||
                 !'%s'.format([sides[0].map(s, s.values)]).contains(': null'))))
      # One that never rendered is Healthy too. Progress that began with the first sync has not served yet, which only
      # a history shows. What a new revision adds is Missing until it is synced. A refused spec leaves the workloads running.
      available: >-
        status.health.status in ['Healthy', 'Suspended'] ? has(status.resources) || has(status.history) :
        status.health.status == 'Unknown'
          ? has(status.history) && status.conditions.exists(c, c.type == 'InvalidSpecError') :
        status.health.status == 'Missing' && !has(self.operation)
          ? status.history.last().optMap(last, ['revision', 'revisions'].exists(field,
              field in status.sync && last[?field] != status.sync[?field])).orValue(false) :
        status.health.status in ['Progressing', 'Missing'] &&
        (self.?spec.?revisionHistoryLimit.orValue(10) == 0 ||
         status.history.exists(h, h.?id.orValue(0) > 0 ||
           timestamp(status.health.lastTransitionTime) > timestamp(h.deployedAt) + duration('1m')))

    # This covers generating the Applications, not their health. Errors are retried, and leave them running.
    # A progressive sync gives the step -1 to an Application that it does not select.
    - apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      current: >-
        condition('ResourcesUpToDate').status == 'True' &&
        ['ErrorOccurred', 'RolloutProgressing'].all(t, condition(t).status != 'True') &&
        status.?applicationStatus.orValue([]).all(app, app.status == 'Healthy' || app.?step.orValue('') == '-1')
      message: "condition('RolloutProgressing').status == 'True' ? 'its progressive sync is under way' : ''"
      available: condition('ResourcesUpToDate').status == 'True' || status.resources.size() > 0
      owns: [applications.argoproj.io]

    - {apiVersion: argoproj.io/v1alpha1, kind: AppProject, use: Exists}
