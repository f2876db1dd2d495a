# Kuadrant. A policy is Accepted first and Enforced afterwards; Enforced is removed when it is not
# accepted. The reason Unknown covers waiting for other components.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: kuadrant
spec:
  rules:
    # MissingDependency lasts until somebody restarts the operator. Partial enforcement is either the
    # reason PartiallyEnforced or, as shipped, Enforced=True with a message that says so.
    # When the operator rewrites a refusal without validating again, the reason becomes Unknown and only
    # the message survives. A TLSPolicy is Invalid while its issuer is absent. That clears when the issuer
    # arrives, unless issuerRef has no kind: then it is never found.
    - apiVersion: kuadrant.io/v1
      kind: AuthPolicy
      failed: &refused >-
        (['Accepted', 'Enforced'].exists(t, condition(t).status == 'False' && condition(t).reason in
          ['Invalid', 'InvalidCelExpression', 'Conflicted', 'TargetNotFound', 'MissingDependency', 'Overridden']) &&
          !(condition('Accepted').message.endsWith('unable to find issuer') && has(spec.issuerRef.kind))) ||
        (condition('Accepted').status == 'False' &&
          condition('Accepted').message.matches('Policy target [^ ]+ was not found$|please restart Kuadrant Operator'))
      current: &enforced >-
        condition('Accepted').status == 'True' && condition('Enforced').status == 'True' &&
        condition('Enforced').reason != 'PartiallyEnforced' &&
        !condition('Enforced').message.contains('partially enforced') &&
        condition('SubResourcesHealthy').status != 'False'
      message: &partial >-
        condition('Accepted').message.endsWith('unable to find issuer') && !has(spec.issuerRef.kind) ?
          'unable to find issuer: set spec.issuerRef.kind' :
        condition('Accepted').status != 'True' ? '' :
        !condition('Enforced').present ? 'accepted, but not enforced yet' :
        condition('Enforced').message.contains('partially enforced') ? condition('Enforced').message : ''
      # The last version is in force while an edit is synced. A wait for Authorino or Limitador may mean that it is down.
      available: &in-force >-
        status.conditions.exists(c, c.type == 'Enforced' && (c.status == 'True' ||
          metadata.generation > 1 && c.message.contains('components to sync') && !c.message.matches('Authorino|Limitador')))
    - apiVersion: kuadrant.io/v1
      kind: RateLimitPolicy
      failed: *refused
      current: *enforced
      message: *partial
      available: *in-force
    - apiVersion: kuadrant.io/v1alpha1
      kind: TokenRateLimitPolicy
      failed: *refused
      current: *enforced
      message: *partial
      available: *in-force
    - apiVersion: kuadrant.io/v1
      kind: DNSPolicy
      failed: *refused
      current: *enforced
      message: *partial
      available: *in-force
      owns: [dnsrecords.kuadrant.io]
    - apiVersion: kuadrant.io/v1
      kind: TLSPolicy
      failed: *refused
      current: *enforced
      message: *partial
      available: *in-force
      owns: [certificates.cert-manager.io]
    - apiVersion: extensions.kuadrant.io/*
      failed: *refused
      current: *enforced
      message: *partial
      available: *in-force
      owns: [authpolicies.kuadrant.io, ratelimitpolicies.kuadrant.io]

    - apiVersion: kuadrant.io/v1beta1
      kind: Kuadrant
      failed: condition('Ready').status == 'False' && condition('Ready').reason == 'MissingDependency'
      current: condition('Ready').status == 'True'
      owns: [limitadors.limitador.kuadrant.io, authorinos.operator.authorino.kuadrant.io]
