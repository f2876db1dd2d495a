# Vault Secrets Operator. Releases before 1.0 have no Ready or Healthy condition.
# Checked against the source of hashicorp/vault-secrets-operator v1.4.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: vault-secrets-operator
spec:
  rules:
    # An HCPAuth is valid even beside an error. LeaseRenewal=False can mean that none is due.
    # A static secret that recovers with the same data is not written again, so its SecretSynced stays False.
    - apiVersion: secrets.hashicorp.com/*
      current: &synced >-
        size(status) > 0 && (!has(status.lastGeneration) || status.lastGeneration == metadata.generation) &&
        status.?valid.orValue(true) && status.?error.orValue('') == '' &&
        ['Ready', 'Healthy'].all(t, !condition(t).present || condition(t).status == 'True') &&
        (!status.?conditions.orValue([]).exists(c, c.type == 'SecretSynced' && c.status != 'True') ||
         kind == 'VaultStaticSecret' && ['Ready', 'Healthy'].exists(t, condition(t).present))
      message: &why >-
        has(status.lastGeneration) && status.lastGeneration != metadata.generation
          ? 'last synced at generation ' + string(status.lastGeneration) :
        condition('Ready').status == 'True' && kind == 'VaultStaticSecret' ? '' :
        ['SecretSynced', 'ResourceValidation'].map(t, condition(t).status == 'False', condition(t).message)[?0]
          .orValue(status.?error.orValue(''))

    # Its templates do not parse, and it is not tried again.
    - apiVersion: secrets.hashicorp.com/*
      kind: SecretTransformation
      failed: "!status.?valid.orValue(true) && status.?conditions.orValue([]).all(c, condition(c.type).status == 'False')"
      current: *synced
      message: *why

    # A failed sync leaves the last Secret in place. Without hmacSecretData, nothing records that there is one.
    - apiVersion: secrets.hashicorp.com/*
      kind: VaultStaticSecret
      available: status.secretMAC != '' || !spec.hmacSecretData && status.lastGeneration > 0
    # Credentials work until their lease or their rotation period ends, if they have one.
    - apiVersion: secrets.hashicorp.com/*
      kind: VaultDynamicSecret
      available: >-
        status.lastRenewalTime > 0 &&
        [status.?secretLease.?duration.orValue(0), status.?staticCredsMetaData.?ttl.orValue(0)]
          .all(life, life == 0 || now() < timestamp(status.lastRenewalTime + life))
    - {apiVersion: secrets.hashicorp.com/*, kind: VaultPKISecret, available: now() < timestamp(status.expiration)}

    # They declare a status that nothing writes.
    - {apiVersion: secrets.hashicorp.com/*, kind: VaultAuthGlobal, use: Exists}
    - {apiVersion: secrets.hashicorp.com/*, kind: CSISecrets, use: Exists}
