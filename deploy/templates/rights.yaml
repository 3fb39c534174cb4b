apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name }}
{{- range $namespace := concat .Values.jobNamespaces .Values.otherNamespaces | uniq }}
{{- if eq $namespace $.Release.Namespace }}{{ fail "Jobs cannot run in Stoker's own namespace, where they could read its key." }}{{ end }}
{{- range $.Files.Get "job-namespace.yaml" | splitList "\n---\n" }}
{{- $object := fromYaml . }}
{{- $_ := set $object.metadata "namespace" $namespace }}
---
{{ toYaml $object }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ $.Release.Name }}-console
  namespace: {{ $namespace }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: stoker-console}
subjects:
  - {kind: ServiceAccount, name: {{ $.Release.Name }}, namespace: {{ $.Release.Namespace }}}
{{- end }}
