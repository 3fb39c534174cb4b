# Defines a cluster that tests never call: a fake stands in for it.
apiVersion: v1
kind: Config
current-context: none
contexts:
  - name: none
    context: {cluster: none, user: none}
clusters:
  - name: none
    cluster: {server: "https://cluster.invalid"}
users:
  - name: none
    user: {token: none}
