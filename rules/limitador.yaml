# Limitador. Its Ready follows its Deployment, so the default judges it.
# Checked against the source of Kuadrant/limitador-operator v0.17.1.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: limitador
spec:
  rules:
    - {apiVersion: limitador.kuadrant.io/v1alpha1, kind: Limitador, owns: [deployments.apps, persistentvolumeclaims]}
