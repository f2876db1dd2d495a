- why: read by external-dns
  status: Current
  object: {apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, metadata: {name: a, generation: 2}, status: {observedGeneration: 2}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSEndpoint, metadata: {name: a, generation: 2}, status: {observedGeneration: 1}}
- why: live at the provider
  status: Current
  object: {apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSRecord, metadata: {name: a}, status: {conditions: [{type: Ready, status: "True"}]}}
- why: not yet live at the provider
  status: InProgress
  object: {apiVersion: externaldns.k8s.io/v1alpha1, kind: DNSRecord, metadata: {name: a}, status: {conditions: [{type: Ready, status: "False"}]}}
