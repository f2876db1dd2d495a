# Longhorn. v1beta1 keeps conditions in a map, and old releases spell a volume's condition types in lower case.
# A list or a map that is not filled in yet may be null.
# Checked against the source of longhorn/longhorn-manager v1.12.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: longhorn
spec:
  rules:
    # - An unused volume rests detached, and its robustness is then unknown.
    # - A faulted volume may be salvaged automatically, unless it was being restored. A clone is tried ten times.
    # - A standby volume restores for ever.
    # - A healthy volume that only lacks a replica on its own node has Scheduled=False too.
    - apiVersion: longhorn.io/*
      kind: Volume
      failed: >-
        (status.?conditions.orValue(null) != null && status.conditions.exists(k,
          (type(k) == string ? status.conditions[k] : k).?reason.orValue('') == 'RestoreFailure')) ||
        (status.?cloneStatus.?state.orValue('') == 'failed' && status.cloneStatus.?attemptCount.orValue(0) >= 10)
      current: >-
        (status.state == 'attached' ? status.robustness == 'healthy' :
         status.state == 'detached' && status.?robustness.orValue('') != 'faulted' && self.?spec.?nodeID.orValue('') == '') &&
        !status.?expansionRequired.orValue(false) &&
        (status.?isStandby.orValue(false) ||
         !status.?restoreRequired.orValue(false) && condition('Restore').status != 'True' &&
         (self.?spec.?fromBackup.orValue('') == '' || status.?restoreInitiated.orValue(true))) &&
        status.?cloneStatus.?state.orValue('') in
          (self.?spec.?dataSource.orValue('').matches('^(vol|snap)://') ? ['completed'] : ['completed', '']) &&
        (self.?spec.?image.orValue('') == '' || status.?currentImage.orValue(spec.image) == spec.image) &&
        condition('WaitForBackingImage').status != 'True' && condition('BackingImageIncompatible').status != 'True' &&
        status.?conditions.orValue([]) != null &&
        status.?conditions.orValue([]).map(k, type(k) == string ? status.conditions[k] : k).all(c,
          c.type.lowerAscii() != 'scheduled' || c.status != 'False' ||
          (status.state == 'attached' && c.?reason.orValue('') == 'LocalReplicaSchedulingFailure'))
      message: >-
        ([status.state + ', robustness ' + status.robustness] +
         (status.?expansionRequired.orValue(false) ? ['expanding'] : []) +
         (status.?restoreRequired.orValue(false) ? ['restoring'] : []) +
         (status.?cloneStatus.?state.orValue('') in ['', 'completed'] ? [] : ['clone ' + status.cloneStatus.state]) +
         (condition('Scheduled').status == 'False' ? ['a replica is not scheduled'] : []) +
         ['Scheduled', 'Restore', 'BackingImageIncompatible'].map(t, condition(t).message).filter(m, m != '')).join('; ')
      # A volume that is detached, or is moving to another node, is no outage unless it is faulted.
      available: >-
        (status.state == 'attached' ? status.robustness in ['healthy', 'degraded'] :
         status.state in ['detached', 'attaching', 'detaching'] && status.robustness != 'faulted') &&
        (status.?isStandby.orValue(false) || !status.?restoreRequired.orValue(false)) &&
        status.?cloneStatus.?state.orValue('') in ['', 'completed', 'copy-completed-awaiting-healthy']
      owns: [engines.longhorn.io, replicas.longhorn.io]

    # The other conditions are False on many working nodes: a cordon, a full disk, or a package for a feature not in use.
    - apiVersion: longhorn.io/*
      kind: Node
      current: >-
        status.conditions != null && [status.conditions.map(k, type(k) == string ? status.conditions[k] : k)].all(node,
          node.exists(c, c.type == 'Ready' && c.status == 'True') &&
          !node.exists(c, c.type == 'MountPropagation' && c.status == 'False')) &&
        (status.?diskStatus.orValue(null) == null || status.diskStatus.all(name,
          [status.diskStatus[name].?conditions.orValue([])].all(disk, disk != null &&
            disk.map(k, type(k) == string ? disk[k] : k).all(c, c.type != 'Ready' || c.status == 'True'))))
      message: >-
        condition('Ready').status != 'True' ? condition('Ready').message :
        condition('MountPropagation').status == 'False' ? condition('MountPropagation').message :
        status.diskStatus.map(name, status.diskStatus[name].conditions.filter(c, c.type == 'Ready' && c.status != 'True'))
          .filter(found, size(found) > 0).map(found, found[0].message).join('; ')
      available: condition('Ready').status == 'True'

    # They rest stopped while their volume is detached. A replica that failed may be reused or replaced.
    - &instance
      apiVersion: longhorn.io/*
      kind: Engine
      current: >-
        status.currentState in ['running', 'stopped'] && self.?spec.?failedAt.orValue('') == '' &&
        status.currentState == self.?spec.?desireState.orValue(status.currentState)
    - {<<: *instance, kind: EngineFrontend}
    - {<<: *instance, kind: Replica}
    - {apiVersion: longhorn.io/*, kind: ShareManager, current: "status.state in ['running', 'stopped']", owns: [pods]}
    - {apiVersion: longhorn.io/*, kind: InstanceManager, current: status.currentState == 'running', owns: [pods]}
    - {apiVersion: longhorn.io/*, kind: BackingImageManager, current: status.currentState == 'running', owns: [pods]}

    # A shard that failed is replaced.
    - {apiVersion: longhorn.io/*, kind: Shard, current: status.state == 'normal'}
    - {apiVersion: longhorn.io/*, kind: ShardGroup, current: status.state == 'healthy'}

    # An unused volume has no tickets, and no status.
    - apiVersion: longhorn.io/*
      kind: VolumeAttachment
      current: >-
        self.?spec.?attachmentTickets.orValue({}).all(id,
          status.attachmentTicketStatuses[id].?generation.orValue(0) == spec.attachmentTickets[id].?generation.orValue(0)) &&
        self.?status.?attachmentTicketStatuses.orValue({}).all(id, status.attachmentTicketStatuses[id].satisfied)

    - apiVersion: longhorn.io/*
      kind: EngineImage
      failed: status.?incompatible.orValue(false) || status.state == 'incompatible'
      current: status.state == 'deployed'
      message: condition('ready').message
      owns: [daemonsets.apps]

    # A copy that failed is fetched again.
    - apiVersion: longhorn.io/*
      kind: BackingImage
      current: >-
        status.diskFileStatusMap != null && size(status.diskFileStatusMap) > 0 &&
        size(status.diskFileStatusMap) >= self.?spec.?minNumberOfCopies.orValue(1) &&
        status.diskFileStatusMap.all(disk, status.diskFileStatusMap[disk].state == 'ready')
      message: >-
        status.diskFileStatusMap.map(disk, status.diskFileStatusMap[disk]).filter(f, f.state != 'ready')
          .map(f, 'a copy is ' + f.state + (f.?message.orValue('') == '' ? '' : ': ' + f.message)).join('; ')
      available: >-
        status.diskFileStatusMap != null && status.diskFileStatusMap.exists(disk, status.diskFileStatusMap[disk].state == 'ready')
    - {apiVersion: longhorn.io/*, kind: BackingImageDataSource, current: status.currentState == 'ready', message: status.message}

    # Longhorn makes a target named "default", which rests unavailable until someone gives it a URL.
    - apiVersion: longhorn.io/*
      kind: BackupTarget
      current: >-
        status.available ||
        (self.?spec.?backupTargetURL.orValue('') == '' && condition('Unavailable').message == 'backup target URL is empty')
      message: condition('Unavailable').message

    # It mirrors what the backup store holds.
    - apiVersion: longhorn.io/*
      kind: BackupVolume
      current: >-
        (status.?lastSyncedAt.orValue(null) != null || status.?lastBackupName.orValue('') != '') &&
        (status.?messages.orValue(null) == null || !has(status.messages.error))
      message: status.messages.error

    # Error and Unknown both end a backup.
    - &backup
      apiVersion: longhorn.io/*
      kind: Backup
      failed: status.state in ['Error', 'Unknown']
      current: status.state == 'Completed'
      message: status.error
    - {<<: *backup, kind: BackupBackingImage}
    - {apiVersion: longhorn.io/*, kind: Snapshot, current: status.readyToUse, message: status.error}

    - &once
      apiVersion: longhorn.io/*
      kind: SystemBackup
      failed: status.state == 'Error'
      current: status.state == 'Ready'
      message: condition('Error').message
    - {<<: *once, kind: SystemRestore, current: status.state == 'Completed'}
    - {<<: *once, kind: SupportBundle, current: status.state == 'ReadyForDownload'}

    # Some settings wait until every volume is detached. There is no status before 1.7.
    - {apiVersion: longhorn.io/*, kind: Setting, current: "self.?status.?applied.orValue(true)"}
