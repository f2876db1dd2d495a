# The installation, for which the operator creates a Limitador and an Authorino.
apiVersion: kuadrant.io/v1beta1
kind: Kuadrant
metadata: {name: kuadrant}
spec: {}
