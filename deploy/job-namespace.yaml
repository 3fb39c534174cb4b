# Prepares a namespace for Stoker's jobs:
#   kubectl apply -n NAMESPACE -f deploy/job-namespace.yaml
#   kubectl label namespace NAMESPACE pod-security.kubernetes.io/enforce=baseline
# The label matters: a driver may create pods, and without it one of them could reach the node.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: stoker-driver
---
# For executors and single-node drivers, which need nothing from Kubernetes.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: stoker-executor
automountServiceAccountToken: false
---
# What a Spark driver does with its executors.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: stoker-driver
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, create, patch, delete, deletecollection]
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list, create, deletecollection]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: stoker-driver
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: stoker-driver
subjects:
  - kind: ServiceAccount
    name: stoker-driver
---
# All that Stoker itself needs here. Bind it to the identity in Stoker's kubeconfig, unless that has more already.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: stoker-console
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list, watch, create, delete]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create, delete]
  - apiGroups: [""]
    resources: [events]
    verbs: [list, watch]
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [list]
  # For the Spark UI, and for measuring runs.
  - apiGroups: [""]
    resources: [pods/proxy]
    verbs: [get]
  # For the check before a run.
  - apiGroups: [""]
    resources: [configmaps, persistentvolumeclaims]
    verbs: [get]
  - apiGroups: [authorization.k8s.io]
    resources: [localsubjectaccessreviews]
    verbs: [create]
