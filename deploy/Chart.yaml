apiVersion: v2
name: stoker
description: A web console for Apache Spark jobs on Kubernetes
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.28.0-0"
