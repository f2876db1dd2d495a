# Envoy Gateway. Generations are on the conditions only. An object that no Gateway or route reaches gets no status.
# Checked against the source of envoyproxy/gateway v1.9.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: envoy-gateway
spec:
  rules:
    # Invalid also covers an absent Secret or backend, and an issuer or a Wasm module that could not be fetched,
    # so it is final only where the message blames a value. Overridden, Merged and Warning are no faults.
    # An ancestor may have Merged or Overridden alone, and a list that was cut to 16 may lack a target.
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: SecurityPolicy
      failed: &refused >-
        self.?status.?ancestors.orValue([]).exists(a, a.?conditions.orValue([]).exists(c,
          c.type == 'Accepted' && c.status == 'False' &&
          (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]) &&
          (c.?reason.orValue('') in ['Conflicted', 'Disabled'] || c.?message.orValue('').matches(
            'out of range|invalid [A-Za-z ]+ value|error parsing regexp|validation failed for lua'))))
      current: &accepted >-
        status.ancestors.size() > 0 &&
        status.ancestors.all(a,
          a.conditions.exists(c,
            c.type in (kind == 'EnvoyPatchPolicy' ? ['Programmed'] : ['Accepted', 'Merged', 'Overridden'])) &&
          a.conditions.all(c, (c.status == 'True' || !(c.type in ['Accepted', 'Programmed'])) &&
            (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]))) &&
        (status.ancestors.size() >= 16 || self.?spec.?targetRefs.orValue([]).all(t,
          t.?kind.orValue('') != 'Gateway' || status.ancestors.exists(a, a.ancestorRef.name == t.name)))
      message: &complaints >-
        self.?status.?ancestors.orValue([]).size() == 0 ? 'no Gateway has answered; does its target exist?' :
        status.ancestors.map(a, a.conditions
          .filter(c, c.type in ['Accepted', 'Programmed'] && c.status == 'False' &&
            (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]))
          .map(c, a.ancestorRef.name + ': ' + c.?message.orValue(c.reason)).join('; ')).filter(m, m != '').join('; ')
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: BackendTrafficPolicy
      failed: *refused
      current: *accepted
      message: *complaints
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: ClientTrafficPolicy
      failed: *refused
      current: *accepted
      message: *complaints
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyExtensionPolicy
      failed: *refused
      current: *accepted
      message: *complaints
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyPatchPolicy
      failed: *refused
      current: *accepted
      message: *complaints

    # A refusal has its type and reason the wrong way round: Invalid=False, with the reason Accepted.
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: Backend
      failed: condition('Invalid').status == 'False' || condition('Accepted').status == 'False'
      current: condition('Accepted').status == 'True'
      message: "condition('Invalid').message"

    # Older releases declare a status and never write it.
    - apiVersion: gateway.envoyproxy.io/v1alpha1
      kind: EnvoyProxy
      failed: >-
        self.?status.?ancestors.orValue([]).exists(a, a.?conditions.orValue([]).exists(c,
          c.type == 'Accepted' && c.status == 'False' && c.?reason.orValue('') == 'InvalidParameters' &&
          (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation])))
      current: >-
        self.?status.?ancestors.orValue([]).all(a, a.?conditions.orValue([]).all(c, c.type != 'Accepted' ||
          (c.status == 'True' && (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]))))

    - {apiVersion: gateway.envoyproxy.io/v1alpha1, kind: HTTPRouteFilter, use: Exists}
