# The MariaDB operator, under its present API group and its former one. It retries every error.
# Checked against the source of mariadb-operator/mariadb-operator v26.6.0.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: mariadb
spec:
  rules:
    # Other status fields can be written before Ready is. Ready stays True until an update replaces its
    # first pod, which the strategies OnDelete and Never leave to the user.
    - apiVersion: k8s.mariadb.com/*
      kind: MariaDB
      current: >-
        condition('Ready').status == 'True' && (condition('Updated').status != 'False' ||
        self.?spec.?updateStrategy.?type.orValue('') in ['OnDelete', 'Never'])
      message: "condition('Ready').reason == 'PendingUpdate' ? 'the pods are not updated yet' : ''"
      # status.replicas counts the ready pods. They do not serve while data is loaded. A cordon is asked for, so it is no outage.
      available: status.replicas > 0 && !condition('Ready').reason.matches('^(Init|Restore|Replay)') || spec.replicas == 0
      owns: [statefulsets.apps]
    - apiVersion: mariadb.mmontes.io/*
      kind: MariaDB
      current: condition('Ready').status == 'True'
