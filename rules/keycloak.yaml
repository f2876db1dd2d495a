# Keycloak's operator, and the earlier one in the group keycloak.org. Both retry every error.
# Checked against the source of keycloak/keycloak 091ec95 and keycloak/keycloak-operator 4b9abfb2.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: keycloak
spec:
  rules:
    # Ready stays True during a rolling update, and an error leaves it as it was. status.instances counts ready pods.
    - apiVersion: k8s.keycloak.org/*
      kind: Keycloak
      current: >-
        condition('Ready').status == 'True' && condition('HasErrors').status != 'True' &&
        condition('RollingUpdate').status != 'True'
      reason: "['HasErrors', 'RollingUpdate'].filter(t, condition(t).status == 'True')[0]"
      message: >-
        condition(['HasErrors', 'RollingUpdate'].filter(t, condition(t).status == 'True')[?0].orValue('Ready')).message
      available: condition('Ready').status == 'True' || status.instances > 0 || spec.instances == 0
      owns: [statefulsets.apps, jobs.batch]

    # "Import Job failed" appears with the first failed pod, while the Job has retries left, and reads the same after the last.
    - apiVersion: k8s.keycloak.org/*
      kind: KeycloakRealmImport
      current: condition('Done').status == 'True' && condition('HasErrors').status != 'True'
      message: "condition(['HasErrors', 'Started'].filter(t, condition(t).status == 'True')[?0].orValue('Done')).message"
      available: >-
        status.conditions.exists(c, c.type in ['Started', 'Done'] && c.status == 'True') && condition('HasErrors').status != 'True'
      owns: [jobs.batch]

    # HasErrors is a client's only condition.
    - apiVersion: k8s.keycloak.org/*
      kind: KeycloakOIDCClient
      current: &sound condition('HasErrors').status == 'False'
      message: &error condition('HasErrors').message
    - {apiVersion: k8s.keycloak.org/*, kind: KeycloakSAMLClient, current: *sound, message: *error}

    # A healthy server, realm or client rests in the phase "reconciling". A user has no ready flag.
    - {apiVersion: keycloak.org/*, kind: Keycloak, current: status.ready, message: status.message, owns: [statefulsets.apps]}
    - {apiVersion: keycloak.org/*, kind: KeycloakRealm, current: status.ready, message: status.message}
    - {apiVersion: keycloak.org/*, kind: KeycloakClient, current: status.ready, message: status.message}
    - {apiVersion: keycloak.org/*, kind: KeycloakBackup, current: status.ready, message: status.message}
    - {apiVersion: keycloak.org/*, kind: KeycloakUser, current: status.phase == 'reconciled', message: status.message}
