# Traefik reads its routes, middlewares and options and writes no status to them.
# Checked against the source of traefik/traefik v3.7.9 and traefik/traefik v2.11.53.
apiVersion: status-aggregator.io/v1alpha1
kind: ClusterStatusRule
metadata:
  name: traefik
spec:
  rules:
    - {apiVersion: traefik.io/*, use: Exists}
    - {apiVersion: traefik.containo.us/*, use: Exists}
