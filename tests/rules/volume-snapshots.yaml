- why: just created
  status: InProgress
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a, generation: 2}}
- why: being cut
  status: InProgress
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a, generation: 2},
    status: {readyToUse: false}}
- why: usable
  status: Current
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a, generation: 2},
    status: {readyToUse: true}}
- why: retried
  status: InProgress
  message: timed out
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a, generation: 2},
    status: {readyToUse: false, error: {message: timed out}}}
- why: usable
  status: Current
  object: {apiVersion: groupsnapshot.storage.k8s.io/v1beta1, kind: VolumeGroupSnapshot, metadata: {name: a, generation: 2},
    status: {readyToUse: true}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, metadata: {name: a, generation: 2}}
- why: nothing reports on it
  status: Current
  object: {apiVersion: groupsnapshot.storage.k8s.io/v1beta1, kind: VolumeGroupSnapshotClass, metadata: {name: a, generation: 2}}
- why: its class was deleted after it was cut
  status: Current
  object: {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {name: a, generation: 2},
    status: {readyToUse: true, error: {message: no such class}}}
- why: a class of the stable version
  status: Current
  object: {apiVersion: groupsnapshot.storage.k8s.io/v1, kind: VolumeGroupSnapshotClass, metadata: {name: a, generation: 2}}
