# Contour. Generations are on the conditions only.
# Checked against the source of projectcontour/contour v1.33.6.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: contour
spec:
  rules:
    # A proxy is also invalid or orphaned while a Service, a Secret, a delegation or another proxy is absent, so only
    # the errors that blame a spec are Failed. Old releases wrote currentStatus and no condition.
    - apiVersion: projectcontour.io/v1
      kind: HTTPProxy
      failed: &wrong >-
        condition('Valid').status == 'False' && status.conditions.exists(c, c.type == 'Valid' &&
          c.?errors.orValue([]).exists(e, e.?reason.orValue('').matches(
            '^(Duplicate|Incompatible|Inconsistent|Invalid|Unsupported)|(Polic(y|ies)|Conditions)(NotValid|Invalid)$') ||
          e.?reason.orValue('') in ['AuthBadResourceVersion', 'AuthNotPermitted', 'AuthResponseTimeoutInvalid',
            'FQDNNotSpecified', 'IncludeCreatesCycle', 'JWTProviderNotDefined', 'JWTVerificationNotPermitted',
            'MultipleDefaultProvidersSpecified', 'MustHavePrefix', 'NoServicesAndInclude', 'NothingDefined', 'OnlyOneMirror',
            'PolicyDidNotParse', 'RootIncludesRoot', 'RootProxyNotAllowedInNamespace', 'RouteActionCountNotValid',
            'ServicePortInvalid', 'SlowStartInvalid', 'TLSConfigNotValid', 'TLSIncompatibleFeatures', 'TLSMustBeConfigured']))
      current: "condition('Valid').present ? condition('Valid').status == 'True' : status.currentStatus == 'valid'"
      message: &errors >-
        condition('Valid').status == 'False'
          ? status.conditions.filter(c, c.type == 'Valid')[0].errors.map(e, e.message).join('; ') : ''
    - apiVersion: projectcontour.io/v1alpha1
      kind: ExtensionService
      failed: *wrong
      current: condition('Valid').status == 'True'
      message: *errors

    # These declare a status that nothing writes.
    - {apiVersion: projectcontour.io/v1, kind: TLSCertificateDelegation, use: Exists}
    - {apiVersion: projectcontour.io/v1alpha1, kind: ContourConfiguration, use: Exists}
    - {apiVersion: projectcontour.io/v1alpha1, kind: ContourDeployment, use: Exists}
