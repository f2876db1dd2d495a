# Crossplane v1 and v2. It retries nearly every error and marks none as terminal, so little can
# fail. Composites and claims live in their authors' groups; the default reads their Ready and
# Synced conditions.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: crossplane
spec:
  rules:
    # Packages have no Ready. Healthy=False is normal during an install.
    - apiVersion: pkg.crossplane.io/v1
      kind: Provider
      current: &package condition('Installed').status == 'True' && condition('Healthy').status == 'True'
      message: &package-message >-
        ['Installed', 'Healthy'].map(t, condition(t)).filter(c, c.status != 'True').map(c,
          c.reason == '' ? 'waiting for ' + c.type :
          c.type + ' is ' + c.status + ': ' + (c.message != '' ? c.message : c.reason))[0]
      # A package that cannot be pulled is marked unhealthy, but its last revision keeps running.
      available: &package-available >-
        status.conditions.exists(c, c.type == 'Healthy' && c.status == 'True' ||
          c.type == 'Installed' && c.reason == 'UnpackingPackage' && status.currentRevision != '')
    - apiVersion: pkg.crossplane.io/v1
      kind: Function
      current: *package
      message: *package-message
      available: *package-available
    - apiVersion: pkg.crossplane.io/v1
      kind: Configuration
      current: *package
      message: *package-message
      available: *package-available

    # v2 splits v1's Healthy into RevisionHealthy and, where a pod runs, RuntimeHealthy.
    # An inactive revision runs none.
    - apiVersion: pkg.crossplane.io/v1
      kind: ProviderRevision
      current: &revision >-
        condition('Verified').status != 'False' &&
        (condition('RevisionHealthy').present
          ? condition('RevisionHealthy').status == 'True' &&
            (kind == 'ConfigurationRevision' ||
             self.?spec.?desiredState.orValue('') == 'Inactive' ||
             condition('RuntimeHealthy').status == 'True')
          : condition('Healthy').status == 'True')
      message: &revision-message >-
        (['Verified', 'RevisionHealthy', 'RuntimeHealthy'].map(t, condition(t)).filter(c, c.status == 'False')
           .map(c, c.type + ' is ' + c.status + ': ' + (c.message != '' ? c.message : c.reason)) +
         (condition('RevisionHealthy').status == 'True' && condition('RuntimeHealthy').status != 'True' &&
          kind != 'ConfigurationRevision' && self.?spec.?desiredState.orValue('') != 'Inactive'
            ? ['waiting for RuntimeHealthy'] : []))[0]
      available: &revision-available >-
        self.?spec.?desiredState.orValue('') == 'Inactive' ||
        [status.conditions.filter(c, c.type in ['Healthy', 'RevisionHealthy', 'RuntimeHealthy'])].all(found,
          found.all(c, c.status == 'True') &&
          found.exists(c, c.type != 'RevisionHealthy' || kind == 'ConfigurationRevision'))
    - apiVersion: pkg.crossplane.io/v1
      kind: FunctionRevision
      current: *revision
      message: *revision-message
      available: *revision-available
    - apiVersion: pkg.crossplane.io/v1
      kind: ConfigurationRevision
      current: *revision
      message: *revision-message
      available: *revision-available

    # Older releases write no conditions on these two. One that gives a locked package a kind does,
    # but clears them whenever the Lock is empty, as it is midway through its only package's upgrade.
    - apiVersion: pkg.crossplane.io/v1beta1
      kind: Lock
      current: >-
        condition('Resolved').present
          ? condition('Resolved').status == 'True'
          : self.?packages.orValue(null) == null || !packages.exists(p, has(p.kind))
      message: "!condition('Resolved').present && packages.exists(p, has(p.kind)) ? 'waiting for Resolved' : ''"
      # The installed packages run whether or not their dependencies resolve.
      available: size(packages) > 0 || has(self.status)
    - apiVersion: apiextensions.crossplane.io/v1
      kind: CompositionRevision
      current: "!condition('ValidPipeline').present || condition('ValidPipeline').status == 'True'"
      available: status.conditions.exists(c, c.type == 'ValidPipeline' && c.status == 'True')

    # A schema that the API server refuses leaves the status as it was.
    - apiVersion: apiextensions.crossplane.io/v1
      kind: CompositeResourceDefinition
      current: >-
        condition('Established').status == 'True' &&
        (!self.?spec.?claimNames.hasValue() || condition('Offered').status == 'True')
      message: >-
        condition('Established').status == 'Unknown'
          ? 'this spec is not established yet; any error is in its events'
          : condition('Established').status == 'True' && has(spec.claimNames) && condition('Offered').status != 'True'
            ? 'its claim is not offered yet; any error is in its events' : ''
      available: status.conditions.exists(c, c.type == 'Established' && c.status == 'True')

    # A definition that nobody has activated is meant to have no CRD.
    - apiVersion: apiextensions.crossplane.io/v1alpha1
      kind: ManagedResourceDefinition
      current: >-
        condition('Established').status == 'True' ||
        (self.?spec.?state.orValue('Inactive') == 'Inactive' &&
         condition('Established').reason == 'InactiveManagedResource')
      available: >-
        status.conditions.exists(c, c.type == 'Established' && (c.status == 'True' || c.reason == 'InactiveManagedResource'))

    # An error in listing the definitions sets Established=False, which is never cleared.
    - apiVersion: apiextensions.crossplane.io/v1alpha1
      kind: ManagedResourceActivationPolicy
      current: condition('Healthy').status == 'True'
      available: status.conditions.exists(c, c.type == 'Healthy' && c.status == 'True')

    - apiVersion: protection.crossplane.io/*
      current: &usage condition('Ready').status == 'True' && condition('Synced').status != 'False'
    - {apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, current: *usage}

    # An Operation runs once.
    - apiVersion: ops.crossplane.io/v1alpha1
      kind: Operation
      failed: condition('Succeeded').status == 'False'
      current: condition('Succeeded').status == 'True'
      available: condition('Succeeded').present && condition('Succeeded').status != 'False'
    # After a pause, Synced stays False until the next scheduled run.
    - apiVersion: ops.crossplane.io/v1alpha1
      kind: CronOperation
      failed: condition('Scheduling').reason == 'ScheduleInvalid'
      current: >-
        condition('Scheduling').status == 'True' &&
        (condition('Synced').status != 'False' || condition('Synced').reason == 'ReconcilePaused')
      available: >-
        status.conditions.exists(c, c.type == 'Scheduling' && (c.status == 'True' || c.reason == 'SchedulePaused'))
    - apiVersion: ops.crossplane.io/v1alpha1
      kind: WatchOperation
      current: condition('Watching').status == 'True' && condition('Synced').status != 'False'
      available: status.conditions.exists(c, c.type == 'Watching' && (c.status == 'True' || c.reason == 'WatchPaused'))

    # Configuration that no controller reports on.
    - {apiVersion: apiextensions.crossplane.io/v1, kind: Composition, use: Exists}
    - {apiVersion: apiextensions.crossplane.io/v1beta1, kind: EnvironmentConfig, use: Exists}
    - {apiVersion: pkg.crossplane.io/v1beta1, kind: DeploymentRuntimeConfig, use: Exists}
    - {apiVersion: pkg.crossplane.io/v1beta1, kind: ImageConfig, use: Exists}
    - {apiVersion: pkg.crossplane.io/v1alpha1, kind: ControllerConfig, use: Exists}

    # Providers' groups. Provider configuration has at most a count of its users. A managed resource
    # stays Ready while an update fails, which only Synced and Upjet's two asynchronous conditions
    # show. Anything else in these groups gets the default.
    # A provider that lost the result of a creation stops until a person steps in. Its message
    # outlasts the remedy, so the annotations must still show the creation as pending.
    # provider-helm leaves a failed release of the wanted chart and values alone, once any rollbackLimit is used up.
    - apiVersion: "*.crossplane.io/*"
      failed: &given-up >-
        condition('Synced').message.startsWith('cannot determine creation result') &&
        ['succeeded', 'failed'].all(end,
          metadata.?annotations[?'crossplane.io/external-create-pending'].orValue('') >
          metadata.?annotations[?('crossplane.io/external-create-' + end)].orValue('')) ||
        kind == 'Release' && apiVersion.startsWith('helm.') && condition('Synced').status == 'True' &&
        status.?atProvider.?state.orValue('') == 'failed' && status.?synced.orValue(false) &&
        status.?failed.orValue(0) >= self.?spec.?rollbackLimit.orValue(0)
      current: &provider >-
        self.?spec.?forProvider.hasValue() || condition('Synced').present
          ? condition('Ready').status == 'True' && condition('Synced').status == 'True' &&
            ['AsyncOperation', 'LastAsyncOperation'].all(t, condition(t).status != 'False')
          : kind in ['ProviderConfig', 'ClusterProviderConfig', 'ProviderConfigUsage',
                     'ClusterProviderConfigUsage', 'StoreConfig']
            ? condition('Ready').status != 'False'
            : defaultStatus() == 'Current'
      message: &provider-message >-
        ([?self.?status.?atProvider.?releaseDescription]
           .filter(words, condition('Synced').status == 'True' && status.atProvider.?state.orValue('') == 'failed') +
         ['Synced', 'LastAsyncOperation', 'AsyncOperation', 'Ready'].map(t, condition(t))
           .filter(c, c.status == 'False')
           .map(c, c.type + ' is ' + c.status + ': ' + (c.message != '' ? c.message : c.reason)) +
         ['Synced', 'Ready'].filter(t, self.?spec.?forProvider.hasValue() && !condition(t).present)
           .map(t, 'waiting for ' + t))[0]
      available: &provider-available status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')
      # An empty list of management policies pauses it too.
      suspended: &paused >-
        metadata.?annotations[?'crossplane.io/paused'].orValue('') == 'true' ||
        self.?spec.?managementPolicies.orValue(['*']) == []
    - apiVersion: "*.upbound.io/*"
      failed: *given-up
      current: *provider
      message: *provider-message
      available: *provider-available
      suspended: *paused

    # A composite lists what it composes, under spec.crossplane since v2, and a claim its composite.
    # Other projects have a resourceRef or resourceRefs too, so a second field must be Crossplane's.
    # The label crossplane.io/composite would not do: whatever is composed has it.
    # A reference with no name stands for a resource that could not be rendered yet.
    - apiVersion: "*/*"
      # What has been composed keeps running through an edit and while a new composition fails, so any generation counts.
      available: >-
        (has(spec.crossplane) || has(spec.compositionRef)) &&
        status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')
      inventory: >-
        self.?spec.?crossplane.hasValue() ? spec.crossplane.resourceRefs.filter(r, r.?name.orValue('') != '') :
        self.?spec.?compositeDeletePolicy.hasValue() ||
        'finalizer.apiextensions.crossplane.io' in metadata.?finalizers.orValue([]) ? [spec.resourceRef] :
        self.?spec.?compositionRef.hasValue() ? spec.resourceRefs.filter(r, r.?name.orValue('') != '') : null
      # Synced, unlike Ready, does not wait for what is composed, which may be the aggregate.
      inventoryPending: >-
        (condition('Synced').status != 'True' && condition('Synced').reason != 'ReconcilePaused') ||
        spec.?crossplane.orValue(spec).?resourceRefs.orValue([]).exists(r, r.?name.orValue('') == '')
