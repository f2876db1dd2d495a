# CSI volume snapshots. The controller retries after status.error and clears it on success.
# An error beside readyToUse, as when the class is deleted later, is never cleared, so it does not count.
# Checked against the source of kubernetes-csi/external-snapshotter v8.6.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: volume-snapshots
spec:
  rules:
    - apiVersion: snapshot.storage.k8s.io/*
      current: &usable status.readyToUse
      message: &error status.error.message
    - {apiVersion: groupsnapshot.storage.k8s.io/*, current: *usable, message: *error}

    - {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, use: Exists}
    - {apiVersion: groupsnapshot.storage.k8s.io/v1beta1, kind: VolumeGroupSnapshotClass, use: Exists}
