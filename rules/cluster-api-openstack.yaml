# Cluster API's OpenStack provider. No field marks an error as terminal, so these rules name the
# reasons after which its controllers stop retrying. They also read the Progressing convention of
# its design proposal: True with TransientError is retried, False with TerminalError is not.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: cluster-api-openstack
spec:
  rules:
    # OpenStackError and DependencyFailed are retried. A server that vanished is never made again.
    # v0.14 gives up after any failure to create a server, even a 503, and sets instanceState to
    # ERROR. v0.15, whose conditions have no severity, tries again, and meanwhile shows the error
    # on the machine as the message of InstanceStateError.
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      inProgress: &retrying condition('Progressing').status == 'True'
      failed: &terminal >-
        self.?status.?failureReason.orValue('') != '' ||
        self.?status.?failureMessage.orValue('') != '' ||
        (condition('Progressing').status == 'False' && condition('Progressing').reason == 'TerminalError') ||
        self.?status.?conditions.orValue([]).exists(c,
          c.type in ['Ready', 'InstanceReady'] && condition(c.type).status == 'False' && has(c.reason) &&
          (c.reason in ['InvalidMachineSpec', 'InstanceDeleted', 'InstanceNotFound'] ||
           (c.reason == 'InstanceStateError' &&
            (has(c.severity) || c.?message.orValue('') in ['', 'Instance is in ERROR state'])) ||
           (c.reason == 'InstanceCreateFailed' &&
            has(c.severity) && status.?instanceState.orValue('') == 'ERROR')))
      # status.ready is not cleared when a part breaks later.
      current: &provisioned >-
        status.?ready.orValue(condition('Ready').status == 'True') &&
        status.?initialization.?provisioned.orValue(true) &&
        status.?conditions.orValue([]).all(c,
          !c.type.matches('(Ready|ReadyCondition|Succeeded)$') || condition(c.type).status == 'True')
      # In v0.14 a machine has no status until its server is active, even if the server has failed.
      message: >-
        has(self.status) ? '' : 'it has no status yet; see the OpenStackServer of the same name'
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: OpenStackServer
      inProgress: *retrying
      failed: *terminal
      current: *provisioned
      message: >-
        status.?ready.orValue(false) && condition('Ready').status == 'True' ? '' :
        status.?conditions.orValue([]).exists(c, c.status != 'True' && c.?message.orValue('') != '') ? '' :
        status.?instanceState.orValue('') != '' ? 'the server is in state ' + status.instanceState :
        has(status.instanceID) ? 'the server is being created' :
        'no server has been created yet; any error is in the log of the provider'

    # A cluster's failureReason, set when a filter matches no subnet or several, is retried and
    # cleared. Ready does not wait for the bastion.
    - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      inProgress: *retrying
      failed: condition('Progressing').status == 'False' && condition('Progressing').reason == 'TerminalError'
      current: >-
        status.?ready.orValue(condition('Ready').status == 'True') &&
        status.?initialization.?provisioned.orValue(true) &&
        status.?conditions.orValue([]).all(c,
          !c.type.matches('(Ready|ReadyCondition|Succeeded)$') || condition(c.type).status == 'True') &&
        status.?failureReason.orValue('') == '' && status.?failureMessage.orValue('') == '' &&
        (!self.?spec.?bastion.?enabled.orValue(false) || status.?bastion.?state.orValue('') == 'ACTIVE')
      message: >-
        defaultStatus() == 'Current' && spec.bastion.enabled && status.?bastion.?state.orValue('') != 'ACTIVE'
          ? 'the bastion is not active' : ''

    # A pool has no Ready. One that has reached maxIPs with a claim waiting recovers when an address is released.
    - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
      kind: OpenStackFloatingIPPool
      current: >-
        condition('OpenstackFloatingIPPoolReadyCondition').status == 'True' &&
        condition('OpenStackAuthenticationSucceeded').status != 'False'
      message: >-
        status.conditions.filter(c, c.status == 'False').map(c, c.?message.orValue(c.reason))[0]
