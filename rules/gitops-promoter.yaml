# GitOps Promoter. Ready says that the last reconcile worked, not that a promotion has finished.
# A failing gate is checked again, so nothing is Failed.
# Checked against the source of argoproj-labs/gitops-promoter v0.36.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: gitops-promoter
spec:
  rules:
    # The phase of a CommitStatus and the state of a PullRequest are data that they carry, not health.
    - apiVersion: promoter.argoproj.io/*
      current: condition('Ready').status == 'True'

    - apiVersion: promoter.argoproj.io/*
      kind: ChangeTransferPolicy
      current: condition('Ready').status == 'True' && status.active.dry.sha == status.proposed.dry.sha
      message: >-
        condition('Ready').status != 'True' || status.active.dry.sha == status.proposed.dry.sha ? '' :
        'commit ' + status.proposed.dry.sha + ' awaits promotion'

    # Done when no environment has a change waiting and all were hydrated from one commit. A git note
    # names that commit when hydrating it changed nothing.
    - apiVersion: promoter.argoproj.io/*
      kind: PromotionStrategy
      current: >-
        condition('Ready').status == 'True' && size(status.environments) > 0 &&
        status.environments.all(e, e.active.dry.sha == e.proposed.dry.sha) &&
        [status.environments.map(e, e.proposed.?note.?drySha.orValue(e.proposed.dry.sha))]
        .all(commits, commits.all(c, c == commits[0]))
      message: >-
        condition('Ready').status != 'True' ? '' : status.environments
        .filter(e, e.active.dry.sha != e.proposed.dry.sha).map(e, e.branch + ' awaits promotion').join('; ')

    # Gates, with a phase for each environment. A web request made once for the whole strategy lists
    # them in promotionStrategyContext.
    - apiVersion: promoter.argoproj.io/*
      kind: GitCommitStatus
      current: &open >-
        condition('Ready').status == 'True' &&
        status.?promotionStrategyContext.?phasePerBranch.or(status.?environments).orValue([])
        .all(e, e.phase == 'success')
      message: &closed >-
        condition('Ready').status != 'True' ? '' :
        status.?promotionStrategyContext.?phasePerBranch.or(status.?environments).orValue([])
        .filter(e, e.phase != 'success').map(e, e.branch + ': ' + e.phase).join('; ')
    - {apiVersion: promoter.argoproj.io/*, kind: ScheduledCommitStatus, current: *open, message: *closed}
    - {apiVersion: promoter.argoproj.io/*, kind: TimedCommitStatus, current: *open, message: *closed}
    - {apiVersion: promoter.argoproj.io/*, kind: WebRequestCommitStatus, current: *open, message: *closed}

    - apiVersion: promoter.argoproj.io/*
      kind: ArgoCDCommitStatus
      current: >-
        condition('Ready').status == 'True' && size(status.applicationsSelected) > 0 &&
        status.applicationsSelected.all(a, a.phase == 'success')
      message: >-
        condition('Ready').status != 'True' ? '' :
        size(status.?applicationsSelected.orValue([])) == 0 ? 'it selects no Application' :
        status.applicationsSelected.filter(a, a.phase != 'success').map(a, a.name + ': ' + a.phase).join('; ')

    - {apiVersion: promoter.argoproj.io/*, kind: ControllerConfiguration, use: Exists}
