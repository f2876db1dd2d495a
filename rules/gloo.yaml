# Gloo Edge. Each installation reports under its namespace in status.statuses; old releases wrote
# one report as the status itself. The state is a name or a number: Pending 0, Accepted 1,
# Rejected 2, Warning 3. A rejection names no generation and may be for a missing Secret, so it is
# not Failed.
# Checked against the source of solo-io/gloo v1.22.1 and solo-io/solo-kit 0860a88.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: gloo
spec:
  rules:
    # A matchable gateway gets no report, nor does an option that only a VirtualService refers to, so they
    # stay InProgress. Select the Gateway or VirtualService instead.
    - apiVersion: gateway.solo.io/*
      current: &accepted >-
        has(status.statuses) ?
        size(status.statuses) > 0 && status.statuses.all(n, status.statuses[n].state in ['Accepted', 1]) :
        status.state in ['Accepted', 1]
      message: &reasons >-
        (has(status.statuses) ? status.statuses.map(n, status.statuses[n]) : [status])
        .filter(s, !(s.?state.orValue(0) in ['Accepted', 1])).map(s, s.?reason.orValue('not validated yet')).join('; ')
    - {apiVersion: gloo.solo.io/*, kind: Upstream, current: *accepted, message: *reasons}
    - {apiVersion: gloo.solo.io/*, kind: UpstreamGroup, current: *accepted, message: *reasons}
    - {apiVersion: gateway.solo.io/*, kind: HttpListenerOption, use: Exists}
    - {apiVersion: gloo.solo.io/*, kind: Settings, use: Exists}
