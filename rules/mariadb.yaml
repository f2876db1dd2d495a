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
    - apiVersion: mariadb.mmontes.io/*
      kind: MariaDB
      current: condition('Ready').status == 'True'
