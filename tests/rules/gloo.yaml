- why: accepted
  status: Current
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, status: {statuses: {edge: {state: Accepted}}}}
- why: one installation of two rejects it
  status: InProgress
  message: domain conflict
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, status: {statuses: {edge: {state: Accepted}, inner: {state: Rejected, reason: domain conflict}}}}
- why: nobody has reported
  status: InProgress
  object: {apiVersion: gateway.solo.io/v1, kind: VirtualService, status: {statuses: {}}}
- why: accepted by an old release
  status: Current
  object: {apiVersion: gateway.solo.io/v1, kind: RouteTable, status: {state: 1}}
- why: a warning from an old release
  status: InProgress
  message: no such upstream
  object: {apiVersion: gateway.solo.io/v1, kind: RouteTable, status: {state: 3, reason: no such upstream}}
- why: accepted
  status: Current
  object: {apiVersion: gloo.solo.io/v1, kind: Upstream, status: {statuses: {edge: {state: 1}}}}
- why: Pending is the zero value and is left out
  status: InProgress
  message: not validated yet
  object: {apiVersion: gloo.solo.io/v1, kind: UpstreamGroup, status: {statuses: {edge: {reportedBy: gloo}}}}
- why: configuration only
  status: Current
  object: {apiVersion: gloo.solo.io/v1, kind: Settings}
- why: nothing reports on it
  status: Current
  object: {apiVersion: gateway.solo.io/v1, kind: HttpListenerOption, spec: {targetRefs: [{kind: Gateway, name: edge}]}, status: {}}
