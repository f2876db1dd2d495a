# Istio.
# Checked against the source of istio/istio 1.30.3 and istio/api v1.30.3.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: istio
spec:
  rules:
    # Configuration usually has no status. Where analysis or ambient mode writes one, an error or a
    # False condition counts; PassedAnalysis does not, because a warning turns it False. Most errors
    # are references to something that may still arrive. A policy that applies only in part is True, and
    # says so in its reason. Of the conditions, one at least must be for this generation.
    # Analysis writes observedGeneration only while it has something to report, so it stays behind for good
    # once the object is clean. A WorkloadEntry with health checks gets no traffic until it is Healthy.
    - apiVersion: networking.istio.io/*
      ignoreObservedGeneration: true
      current: &configured >-
        (!self.?status.?observedGeneration.hasValue() || !has(metadata.generation) ||
          int(status.observedGeneration) == metadata.generation ||
          (status.?validationMessages.orValue([]).size() == 0 && !condition('Reconciled').present)) &&
        (kind != 'WorkloadEntry' || condition('Healthy').status == 'True' ||
          metadata.?annotations[?'proxy.istio.io/health-checks-enabled'].orValue('') != 'true') &&
        !self.?status.?validationMessages.orValue([]).exists(m, m.?level.orValue('') in ['ERROR', 'Error']) &&
        [self.?status.?conditions.orValue([]).filter(c, c.type != 'PassedAnalysis').map(c, condition(c.type))].all(found,
          (found.size() == 0 || found.exists(c, c.status != 'Unknown')) &&
          !found.exists(c, c.status == (c.type == 'istio.io/WaypointMissing' ? 'True' : 'False') ||
            c.reason in ['UnsupportedValue', 'PartiallyInvalid']))
      message: &errors >-
        (status.?validationMessages.orValue([]).filter(m, m.?level.orValue('') in ['ERROR', 'Error'])
          .map(m, 'analysis reports ' + m.?type.?code.or(m.?code).orValue('an error')) +
         status.?conditions.orValue([]).map(c, condition(c.type)).filter(c, c.status == 'True' &&
           (c.type == 'istio.io/WaypointMissing' || c.reason in ['UnsupportedValue', 'PartiallyInvalid']))
          .map(c, c.reason + ': ' + c.message)).join('; ')
    - {apiVersion: security.istio.io/*, ignoreObservedGeneration: true, current: *configured, message: *errors}
    - {apiVersion: telemetry.istio.io/*, ignoreObservedGeneration: true, current: *configured, message: *errors}
    - {apiVersion: extensions.istio.io/*, ignoreObservedGeneration: true, current: *configured, message: *errors}

    # The in-cluster operator, as of 1.23.6. ERROR names no generation, so it can outlast the edit that
    # mends it, and is not Failed.
    - apiVersion: install.istio.io/v1alpha1
      kind: IstioOperator
      jsonPath: {path: "{.status.status}", current: [HEALTHY], message: "{.status.message}"}
