# Linkerd. No status names a generation.
# Checked against the source of linkerd/linkerd2 edge-26.8.3.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: linkerd
spec:
  rules:
    # NoMatchingParent stands for a parent that may still arrive, and for a Service that has no cluster IP.
    # The answer repeats the port of any parent but a Server.
    - apiVersion: policy.linkerd.io/v1beta3
      kind: HTTPRoute
      failed: >-
        self.?status.?parents.orValue([]).exists(p,
          (self.?spec.?parentRefs.orValue([]).size() == 0 || spec.parentRefs.exists(r, r.name == p.parentRef.name)) &&
          p.conditions.exists(c, c.status == 'False' && (c.?reason.orValue('') in ['InvalidKind', 'RouteReasonConflicted'] ||
            c.?message.orValue('').contains('must have a ClusterIP'))))
      current: >-
        status.parents.size() > 0 &&
        status.parents.all(p, p.conditions.exists(c, c.type == 'Accepted') &&
          p.conditions.all(c, c.status == 'True' || !(c.type in ['Accepted', 'ResolvedRefs']))) &&
        self.?spec.?parentRefs.orValue([]).all(r, status.parents.exists(p, p.parentRef.name == r.name &&
          (r.?kind.orValue('') == 'Server' || p.parentRef.?port.orValue(0) == r.?port.orValue(0))))
      available: status.parents.exists(p, p.conditions.size() > 0 && p.conditions.all(c, c.status == 'True'))

    # Only the oldest limit on a Server is accepted.
    - apiVersion: policy.linkerd.io/v1alpha1
      kind: HTTPLocalRateLimitPolicy
      inProgress: >-
        self.?spec.?targetRef.hasValue() && self.?status.?targetRef.hasValue() && spec.targetRef.name != status.targetRef.name
      failed: condition('Accepted').reason == 'RateLimitReasonAlreadyExists'
      current: condition('Accepted').status == 'True'

    - apiVersion: policy.linkerd.io/v1alpha1
      kind: EgressNetwork
      failed: condition('Accepted').reason == 'EgressReasonNetworkOverlap'
      current: condition('Accepted').status == 'True'

    # The status lists the exported Services, so a Link to a cluster that exports none has no status.
    - apiVersion: multicluster.linkerd.io/v1alpha3
      kind: Link
      current: >-
        (self.?status.?mirrorServices.orValue([]) + self.?status.?federatedServices.orValue([]))
          .all(s, s.?conditions.orValue([]).all(c, c.status == 'True'))
      message: >-
        (status.?mirrorServices.orValue([]) + status.?federatedServices.orValue([]))
          .filter(s, s.?conditions.orValue([]).exists(c, c.status != 'True'))
          .map(s, 'Service ' + s.remoteRef.name + ': ' + s.conditions.map(c, c.?message.orValue(c.reason)).join(', ')).join('; ')

    - {apiVersion: policy.linkerd.io/v1beta3, kind: Server, use: Exists}
    - {apiVersion: policy.linkerd.io/v1beta1, kind: ServerAuthorization, use: Exists}
    - {apiVersion: policy.linkerd.io/v1alpha1, kind: AuthorizationPolicy, use: Exists}
    - {apiVersion: policy.linkerd.io/v1alpha1, kind: MeshTLSAuthentication, use: Exists}
    - {apiVersion: policy.linkerd.io/v1alpha1, kind: NetworkAuthentication, use: Exists}
    - {apiVersion: linkerd.io/v1alpha2, kind: ServiceProfile, use: Exists}
