# Azure Service Operator v2. Ready is the only signal: fields such as status.state belong to the Azure resource.
# Severity Error stops the retries; a missing owner, Secret or reference is a Warning.
# Checked against the source of Azure/azure-service-operator 00df211 and Azure/azure-service-operator ad42185.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: azure-service-operator
spec:
  rules:
    # Other projects have groups under azure.com too, and get the default. This one's versions hold a date,
    # except for database users and Entra.
    - apiVersion: "*.azure.com/*"
      failed: >-
        apiVersion.matches('/v.*20[0-9]{6}|^(dbformysql|dbforpostgresql|sql|entra)[.]')
          ? condition('Ready').status == 'False' &&
            status.conditions.exists(c, c.type == 'Ready' && c.?severity.orValue('') == 'Error')
          : defaultStatus() == 'Failed'
      current: >-
        apiVersion.matches('/v.*20[0-9]{6}|^(dbformysql|dbforpostgresql|sql|entra)[.]')
          ? condition('Ready').status == 'True'
          : defaultStatus() == 'Current'
      # An update makes Ready False, and so does one that is refused. The id shows that the resource exists in Azure,
      # unless it has gone since or fails the checks that follow an update.
      available: &serving >-
        status.conditions.exists(c, c.type == 'Ready' && (c.status == 'True' ||
          has(status.id) && !c.reason.matches('Resource(Group)?NotFound$|^PostReconciliationFailure$')))

    # The chart grants read access only to groups that are named in full.
    - {apiVersion: authorization.azure.com/*, available: *serving}
    - {apiVersion: cache.azure.com/*, available: *serving}
    - {apiVersion: containerregistry.azure.com/*, available: *serving}
    - {apiVersion: containerservice.azure.com/*, available: *serving}
    - {apiVersion: dbformysql.azure.com/*, available: *serving}
    - {apiVersion: dbforpostgresql.azure.com/*, available: *serving}
    - {apiVersion: documentdb.azure.com/*, available: *serving}
    - {apiVersion: eventhub.azure.com/*, available: *serving}
    - {apiVersion: keyvault.azure.com/*, available: *serving}
    - {apiVersion: managedidentity.azure.com/*, available: *serving}
    - {apiVersion: network.azure.com/*, available: *serving}
    - {apiVersion: resources.azure.com/*, available: *serving}
    - {apiVersion: servicebus.azure.com/*, available: *serving}
    - {apiVersion: sql.azure.com/*, available: *serving}
    - {apiVersion: storage.azure.com/*, available: *serving}
