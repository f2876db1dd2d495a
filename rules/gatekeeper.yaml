# Gatekeeper. Each of its Pods reports in status.byPod, with its own generation and errors. Nothing says how many
# Pods there are, so the first report is enough.
# Checked against the source of open-policy-agent/gatekeeper v3.23.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: gatekeeper
spec:
  rules:
    # `created` only says that some Pod has no error. Code that does not compile is final; the other errors may be the API's.
    - apiVersion: templates.gatekeeper.sh/*
      kind: ConstraintTemplate
      failed: >-
        status.byPod.exists(p, p.?observedGeneration.orValue(0) == metadata.generation &&
        p.?errors.orValue([]).exists(e, e.?code.orValue('').matches('^(ingest_error$|rego_)')))
      current: &loaded >-
        size(status.byPod) > 0 && status.byPod.all(p,
        p.?observedGeneration.orValue(metadata.generation) == metadata.generation && size(p.?errors.orValue([])) == 0)
      message: &error >-
        status.byPod.exists(p, p.?observedGeneration.orValue(metadata.generation) != metadata.generation) ?
        'not every Gatekeeper Pod has seen this generation' : status.byPod.filter(p, has(p.errors))[0].errors[0].message
      available: status.created

    # Violations are faults of other objects. `enforced` stays true after an edit that is refused.
    # By default a native admission policy is bound beside the webhook. Where that cannot be done it is listed as an
    # error, which matters only to a constraint that names its enforcement points.
    - apiVersion: constraints.gatekeeper.sh/*
      current: >-
        size(status.byPod) > 0 && status.byPod.all(p,
        p.?observedGeneration.orValue(metadata.generation) == metadata.generation && p.?enforced.orValue(false) &&
        p.?errors.orValue([]).all(e, e.message.startsWith('cannot generate ValidatingAdmissionPolicyBinding') &&
                                     self.?spec.?enforcementAction.orValue('') != 'scoped'))
      message: *error
      available: &enforced status.byPod.exists(p, p.?enforced.orValue(false))

    # A conflict ends when the other mutator changes. Any other error is in the spec, and is not tried again.
    - apiVersion: mutations.gatekeeper.sh/*
      failed: >-
        status.byPod.exists(p, p.?observedGeneration.orValue(0) == metadata.generation &&
        p.?errors.orValue([]).exists(e, e.?type.orValue('') != 'ErrConflictingSchema'))
      current: >-
        size(status.byPod) > 0 && status.byPod.all(p, p.?enforced.orValue(false) &&
        p.?observedGeneration.orValue(metadata.generation) == metadata.generation && size(p.?errors.orValue([])) == 0)
      message: *error
      available: *enforced

    - {apiVersion: expansion.gatekeeper.sh/*, kind: ExpansionTemplate, current: *loaded, message: *error}

    # `active` is not read: it turns true only in the audit Pod, once that has published something.
    - {apiVersion: connection.gatekeeper.sh/*, kind: Connection, current: *loaded, message: *error}

    # A Config has no status before 3.18, and a Provider none before 3.21. The default tells from the CRD whether one is due.
    - apiVersion: config.gatekeeper.sh/*
      kind: Config
      current: &loadedIfReported >-
        !self.?status.?byPod.hasValue() ? defaultStatus() == 'Current' :
        size(status.byPod) > 0 && status.byPod.all(p,
        p.?observedGeneration.orValue(metadata.generation) == metadata.generation && size(p.?errors.orValue([])) == 0)
      message: *error
    - {apiVersion: externaldata.gatekeeper.sh/*, kind: Provider, current: *loadedIfReported, message: *error}

    - {apiVersion: syncset.gatekeeper.sh/*, kind: SyncSet, use: Exists}
