{{- define "stoker.labels" -}}
app.kubernetes.io/name: stoker
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "stoker.scheme" -}}
{{ if .Values.ingress.tlsSecret }}https{{ else }}http{{ end }}
{{- end }}

{{/* The settings that follow from the values. Those under env outrank them. */}}
{{- define "stoker.settings" -}}
SERVER_ADDRESS: 0.0.0.0
STOKER_DATA_DIR: /data/stoker
STOKER_NAMESPACES: {{ join "," .Values.jobNamespaces | quote }}
STOKER_CLUSTER_URL: http://{{ .Release.Name }}.{{ .Release.Namespace }}.svc:{{ .Values.service.port }}
{{- if not .Values.trial.enabled }}
SPRING_DATASOURCE_URL: {{ required "Set databaseUrl and secretName, or trial.enabled=true." .Values.databaseUrl | quote }}
{{- end }}
{{- if .Values.ingress.enabled }}
SERVER_FORWARD_HEADERS_STRATEGY: native
STOKER_PUBLIC_URL: {{ include "stoker.scheme" . }}://{{ required "Set ingress.host." .Values.ingress.host }}
{{- with .Values.ingress.sparkUiHost }}
STOKER_SPARK_UI_URL: {{ include "stoker.scheme" $ }}://{{ . }}
{{- end }}
{{- else if eq .Values.service.type "ClusterIP" }}
STOKER_PUBLIC_URL: http://localhost:8080
STOKER_SPARK_UI_URL: http://spark-ui.localhost:8080
{{- end }}
{{- end }}
