- why: no status yet
  status: InProgress
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}}
- why: ready with a warning
  status: Current
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "False", message: "warning: x"}, {type: RollingUpdate, status: "False"}, {type: RecreateUpdateUsed, status: "True"}]}}
- why: an old release writes booleans
  status: Current
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: true}, {type: HasErrors, status: false}]}}
- why: starting
  status: InProgress
  message: "more replicas"
  available: false
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {instances: 0, conditions: [{type: Ready, status: "False", message: "more replicas"}, {type: HasErrors, status: "False"}]}}
- why: a rolling update
  status: InProgress
  reason: "RollingUpdate"
  available: true
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {instances: 1, conditions: [{type: Ready, status: "False"}, {type: RollingUpdate, status: "True"}]}}
- why: an error beside Ready
  status: InProgress
  message: "forbidden"
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "True", message: "forbidden"}]}}
- why: edited but not yet seen
  status: InProgress
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {observedGeneration: 1, conditions: [{type: Ready, status: "True", observedGeneration: 1}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakRealmImport, metadata: {name: a, generation: 2}, spec: {}}
- why: running
  status: InProgress
  available: true
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakRealmImport, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Done, status: "False"}, {type: Started, status: "True"}, {type: HasErrors, status: "False"}]}}
- why: done
  status: Current
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakRealmImport, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Done, status: "True"}, {type: Started, status: "False"}, {type: HasErrors, status: "False"}]}}
- why: its Job may have retries left
  status: InProgress
  message: "Import Job failed"
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakRealmImport, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: Done, status: "False"}, {type: HasErrors, status: "True", message: "Import Job failed"}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakOIDCClient, metadata: {name: a, generation: 2}, spec: {}}
- why: applied
  status: Current
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakOIDCClient, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: HasErrors, status: "False"}]}}
- why: an error is retried
  status: InProgress
  message: "refused"
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakOIDCClient, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: HasErrors, status: "True", message: "refused"}]}}
- why: no status yet
  status: InProgress
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakSAMLClient, metadata: {name: a, generation: 2}, spec: {}}
- why: applied
  status: Current
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakSAMLClient, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: HasErrors, status: "False"}]}}
- why: an error is retried
  status: InProgress
  message: "refused"
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakSAMLClient, metadata: {name: a, generation: 2}, spec: {}, status: {conditions: [{type: HasErrors, status: "True", message: "refused"}]}}
- why: at rest
  status: Current
  object: {apiVersion: keycloak.org/v1alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {phase: reconciling, ready: true, message: ""}}
- why: an error is retried
  status: InProgress
  message: "refused"
  object: {apiVersion: keycloak.org/v1alpha1, kind: Keycloak, metadata: {name: a, generation: 2}, spec: {}, status: {phase: failing, ready: false, message: refused}}
- why: at rest
  status: Current
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakRealm, metadata: {name: a, generation: 2}, spec: {}, status: {phase: reconciling, ready: true, message: ""}}
- why: an error is retried
  status: InProgress
  message: "refused"
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakRealm, metadata: {name: a, generation: 2}, spec: {}, status: {phase: failing, ready: false, message: refused}}
- why: at rest
  status: Current
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakClient, metadata: {name: a, generation: 2}, spec: {}, status: {phase: reconciling, ready: true, message: ""}}
- why: an error is retried
  status: InProgress
  message: "refused"
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakClient, metadata: {name: a, generation: 2}, spec: {}, status: {phase: failing, ready: false, message: refused}}
- why: running
  status: InProgress
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakBackup, metadata: {name: a, generation: 2}, spec: {}, status: {phase: reconciling, ready: false}}
- why: done
  status: Current
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakBackup, metadata: {name: a, generation: 2}, spec: {}, status: {phase: created, ready: true}}
- why: reconciled
  status: Current
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakUser, metadata: {name: a, generation: 2}, spec: {}, status: {phase: reconciled}}
- why: an error is retried
  status: InProgress
  object: {apiVersion: keycloak.org/v1alpha1, kind: KeycloakUser, metadata: {name: a, generation: 2}, spec: {}, status: {phase: failing}}
- why: scaled to zero
  status: InProgress
  available: true
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: Keycloak, metadata: {name: a, generation: 2},
    spec: {instances: 0}, status: {instances: 0, conditions: [{type: Ready, status: "False"}]}}
- why: an edit of a finished import has not been seen
  status: InProgress
  available: true
  object: {apiVersion: k8s.keycloak.org/v2alpha1, kind: KeycloakRealmImport, metadata: {name: a, generation: 2},
    status: {conditions: [{type: Done, status: "True", observedGeneration: 1}, {type: Started, status: "False", observedGeneration: 1}]}}
