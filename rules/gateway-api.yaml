# Gateway API. Generations are on the conditions only. Failed is kept for the reasons by which the
# specification refuses a configuration; implementations add their own, many of them for waiting.
# Checked against the source of kubernetes-sigs/gateway-api v1.6.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: gateway-api
spec:
  rules:
    # InvalidParameters, here and on a Gateway, also covers parameters that do not exist yet.
    - apiVersion: gateway.networking.k8s.io/v1
      kind: GatewayClass
      failed: >-
        condition('Accepted').status == 'False' &&
        condition('Accepted').reason in ['Unsupported', 'UnsupportedVersion']
      current: condition('Accepted').status == 'True'

    # A Gateway is Accepted and Programmed as soon as one listener works, so each one is checked.
    # A listener's unresolved reference is usually a certificate that is still being issued.
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      failed: &listeners-refused >-
        (condition('Accepted').status == 'False' && condition('Accepted').reason in
          ['Invalid', 'UnsupportedAddress', 'NotAllowed']) ||
        self.?status.?listeners.orValue([]).exists(l, l.?conditions.orValue([]).exists(c,
          (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]) &&
          (c.type == 'Conflicted' ? c.status == 'True' : c.status == 'False' && c.?reason.orValue('') in
            ['PortUnavailable', 'UnsupportedProtocol', 'UnsupportedValue', 'InvalidRouteKinds',
             'InvalidCACertificateKind', 'TooManyListeners'])))
      current: &listeners-programmed >-
        condition('Accepted').status == 'True' && condition('Accepted').reason != 'ListenersNotValid' &&
        condition('Programmed').status == 'True' && condition('ResolvedRefs').status != 'False' &&
        self.?spec.?listeners.orValue([]).all(s, status.?listeners.orValue([]).exists(l, l.name == s.name)) &&
        status.?listeners.orValue([]).all(l,
          l.?conditions.orValue([]).exists(c, c.type == 'Programmed') &&
          l.conditions.all(c, c.type in ['Accepted', 'Programmed', 'ResolvedRefs']
            ? c.status == 'True' &&
              (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation])
            : !(c.type == 'Conflicted' && c.status == 'True')))
      message: &listeners-message >-
        (self.?status.?listeners.orValue([]).map(l, l.?conditions.orValue([])
          .filter(c, c.type == 'Conflicted'
            ? c.status == 'True' : c.type in ['Accepted', 'Programmed', 'ResolvedRefs'] && c.status != 'True')
          .map(c, 'listener ' + l.name + ': ' + c.type + '=' + c.status + ' (' + c.?reason.orValue('') + ') ' +
            c.?message.orValue('')).first().orValue('').trim()) +
         (condition('Programmed').status != 'True' ? [] : self.?spec.?listeners.orValue([])
          .filter(s, !status.?listeners.orValue([]).exists(l, l.name == s.name))
          .map(s, 'listener ' + s.name + ': no status yet'))).filter(m, m != '').join('; ')
      available: &programmed status.conditions.exists(c, c.type == 'Programmed' && c.status == 'True')
      owns: [deployments.apps, daemonsets.apps, services, dataplanes.gateway-operator.konghq.com]
    - apiVersion: gateway.networking.k8s.io/v1
      kind: ListenerSet
      failed: *listeners-refused
      current: *listeners-programmed
      message: *listeners-message
      available: *programmed
    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XListenerSet
      failed: *listeners-refused
      current: *listeners-programmed
      message: *listeners-message
      available: *programmed

    # Every parent in the spec must have answered for this generation: one that does not exist gets no
    # entry at all. Entries for former parents are ignored, and so are those without Accepted, which
    # policy controllers add. A route that names no parent (it uses a default Gateway, or another route
    # delegates to it) is judged by the entries it has. A missing backend or grant may still arrive.
    # A mesh may answer for the empty group under the name core.
    # Some refusals are only waiting. NoMatchingParent also stands for a parent that is absent or not ready,
    # so it is final only where it is about one listener. Kong says NotAllowedByListeners until the listener
    # is programmed, and Envoy Gateway says UnsupportedValue of a filter or Secret that is absent.
    # Traefik may give any reason for not accepting a route while its listener waits for a certificate.
    # BackendsAvailable is Envoy Gateway's, and is False while a backend has no ready endpoint. A mirror's does not count.
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      failed: &route-refused >-
        (self.?spec.?parentRefs.orValue([]).size() > 0
          ? spec.parentRefs : self.?status.?parents.orValue([]).map(p, p.parentRef))
        .exists(r, self.?status.?parents.orValue([]).exists(p,
          p.parentRef.?name.orValue('') == r.name &&
          p.parentRef.?sectionName.orValue('') == r.?sectionName.orValue('') &&
          p.parentRef.?port.orValue(0) == r.?port.orValue(0) &&
          p.parentRef.?kind.orValue('Gateway') == r.?kind.orValue('Gateway') &&
          p.parentRef.?group.orValue('gateway.networking.k8s.io').replace('core', '') ==
            r.?group.orValue('gateway.networking.k8s.io').replace('core', '') &&
          p.parentRef.?namespace.orValue(metadata.?namespace.orValue('')) ==
            r.?namespace.orValue(metadata.?namespace.orValue('')) &&
          p.?conditions.orValue([]).exists(c,
            (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]) &&
            (c.type == 'PartiallyInvalid' ? c.status == 'True' :
              c.type in ['Accepted', 'ResolvedRefs'] && c.status == 'False' && (
                c.?reason.orValue('') == 'NoMatchingParent' ?
                  r.?kind.orValue('Gateway').matches('Gateway|ListenerSet') && (has(r.sectionName) || has(r.port)) :
                c.?reason.orValue('') == 'NotAllowedByListeners' ? !p.?controllerName.orValue('').startsWith('konghq.com/') :
                c.?reason.orValue('') in ['NoMatchingListenerHostname', 'UnsupportedValue', 'IncompatibleFilters',
                  'InvalidKind', 'UnsupportedProtocol', 'RouteReasonConflicted', 'RuleMatchConflict'])) &&
            !(c.type == 'Accepted' && p.?controllerName.orValue('').startsWith('traefik.io/')) &&
            !c.?message.orValue('').matches('not found|not exist|Unable to translate HTTPRouteFilter'))))
      current: &route-attached >-
        status.parents.size() > 0 &&
        (self.?spec.?parentRefs.orValue([]).size() > 0
          ? spec.parentRefs : self.?status.?parents.orValue([]).map(p, p.parentRef))
        .map(r, status.parents.filter(p,
          p.parentRef.?name.orValue('') == r.name &&
          p.parentRef.?sectionName.orValue('') == r.?sectionName.orValue('') &&
          p.parentRef.?port.orValue(0) == r.?port.orValue(0) &&
          p.parentRef.?kind.orValue('Gateway') == r.?kind.orValue('Gateway') &&
          p.parentRef.?group.orValue('gateway.networking.k8s.io').replace('core', '') ==
            r.?group.orValue('gateway.networking.k8s.io').replace('core', '') &&
          p.parentRef.?namespace.orValue(metadata.?namespace.orValue('')) ==
            r.?namespace.orValue(metadata.?namespace.orValue('')) &&
          p.?conditions.orValue([]).exists(c, c.type == 'Accepted' &&
            (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]))))
        .all(answers, answers.size() > 0 && answers.all(p, p.conditions.all(c,
          c.type in ['Accepted', 'Programmed', 'ResolvedRefs'] ||
          (c.type == 'BackendsAvailable' && !c.?message.orValue('').matches('^[^.]*RequestMirror'))
            ? c.status == 'True' &&
              (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation])
            : !(c.type == 'PartiallyInvalid' && c.status == 'True'))))
      message: &route-message >-
        (self.?spec.?parentRefs.orValue([]).size() > 0
          ? spec.parentRefs : self.?status.?parents.orValue([]).map(p, p.parentRef))
        .map(r, [self.?status.?parents.orValue([]).filter(p,
          p.parentRef.?name.orValue('') == r.name &&
          p.parentRef.?sectionName.orValue('') == r.?sectionName.orValue('') &&
          p.parentRef.?port.orValue(0) == r.?port.orValue(0) &&
          p.parentRef.?kind.orValue('Gateway') == r.?kind.orValue('Gateway') &&
          p.parentRef.?group.orValue('gateway.networking.k8s.io').replace('core', '') ==
            r.?group.orValue('gateway.networking.k8s.io').replace('core', '') &&
          p.parentRef.?namespace.orValue(metadata.?namespace.orValue('')) ==
            r.?namespace.orValue(metadata.?namespace.orValue('')))
          .map(p, p.?conditions.orValue([]).filter(c,
            (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation])))]
          .map(entries, entries.map(fresh, fresh
            .filter(c, c.type == 'PartiallyInvalid' ? c.status == 'True' :
              c.type in ['Accepted', 'Programmed', 'ResolvedRefs', 'BackendsAvailable'] && c.status != 'True')
            .map(c, c.type + '=' + c.status + ' (' + c.?reason.orValue('') + ') ' + c.?message.orValue('')).join(', ')) +
            [entries.exists(fresh, fresh.exists(c, c.type == 'Accepted')) ? '' : 'no answer for this generation'])[0]
          .filter(m, m != '').map(m, 'parent ' + r.name + ': ' + m.trim()).first().orValue(''))
        .filter(m, m != '').join('; ')
      # One parent is enough. Requests for a backend that does not resolve get an error.
      available: &route-available >-
        status.parents.exists(p,
          (self.?spec.?parentRefs.orValue([]).size() == 0 || spec.parentRefs.exists(r, r.name == p.parentRef.name)) &&
          p.conditions.exists(c, c.type == 'Accepted' && c.status == 'True') &&
          !p.conditions.exists(c, c.status == 'False' && (c.type == 'ResolvedRefs' ||
            c.type == 'BackendsAvailable' && !c.?message.orValue('').matches('^[^.]*RequestMirror'))))
    - apiVersion: gateway.networking.k8s.io/v1
      kind: GRPCRoute
      failed: *route-refused
      current: *route-attached
      message: *route-message
      available: *route-available
    - apiVersion: gateway.networking.k8s.io/v1
      kind: TLSRoute
      failed: *route-refused
      current: *route-attached
      message: *route-message
      available: *route-available
    - apiVersion: gateway.networking.k8s.io/v1alpha2
      kind: TCPRoute
      failed: *route-refused
      current: *route-attached
      message: *route-message
      available: *route-available
    - apiVersion: gateway.networking.k8s.io/v1alpha2
      kind: UDPRoute
      failed: *route-refused
      current: *route-attached
      message: *route-message
      available: *route-available

    # Every ancestor must accept this generation. Ancestors are usually Gateways, which the spec does
    # not name; where a controller reports the targets themselves, none may be missing.
    # A target or a certificate that is absent may still arrive.
    - apiVersion: gateway.networking.k8s.io/v1
      kind: BackendTLSPolicy
      failed: &policy-refused >-
        self.?status.?ancestors.orValue([]).exists(a, a.?conditions.orValue([]).exists(c,
          (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]) &&
          c.type in ['Accepted', 'ResolvedRefs'] && c.status == 'False' &&
          c.?reason.orValue('') in ['Conflicted', 'Invalid', 'InvalidKind'] &&
          !c.?message.orValue('').matches('not found|not exist')))
      current: &policy-accepted >-
        status.ancestors.size() > 0 &&
        status.ancestors.all(a,
          a.?conditions.orValue([]).exists(c, c.type == 'Accepted') &&
          a.conditions.all(c, !(c.type in ['Accepted', 'Programmed', 'ResolvedRefs']) ||
            (c.status == 'True' &&
             (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation])))) &&
        self.?spec.?targetRefs.orValue([]).all(t,
          [status.ancestors.filter(a, a.ancestorRef.?kind.orValue('Gateway') == t.kind)].all(reported,
            reported.size() == 0 || reported.exists(a, a.ancestorRef.name == t.name)))
      message: &policy-message >-
        self.?status.?ancestors.orValue([]).size() == 0 ? 'no controller has answered; does a route use its target?' : ''
    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XBackendTrafficPolicy
      failed: *policy-refused
      current: *policy-accepted
      message: *policy-message
    - apiVersion: gateway.networking.k8s.io/v1alpha2
      kind: BackendLBPolicy
      failed: *policy-refused
      current: *policy-accepted
      message: *policy-message

    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XBackend
      current: >-
        status.parents.size() > 0 && status.parents.all(p,
          p.conditions.exists(c, c.type == 'Accepted') &&
          p.conditions.all(c, !(c.type in ['Accepted', 'Programmed', 'ResolvedRefs']) || (c.status == 'True' &&
            (!has(metadata.generation) || c.?observedGeneration.orValue(0) in [0, metadata.generation]))))

    # The CRD's default includes Programmed=Unknown, which no mesh has to update.
    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XMesh
      current: condition('Accepted').status == 'True' && condition('Programmed').status != 'False'

    - {apiVersion: gateway.networking.k8s.io/v1beta1, kind: ReferenceGrant, use: Exists}
