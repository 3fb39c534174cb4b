expect: FORBIDDEN
summary: "stoker-driver"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  6 26/12/31 13:19:18 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  7 Using Spark's default log4j profile: org/apache/spark/log4j2-defaults.properties
  12 26/12/31 13:19:24 ERROR SparkContext: Error initializing SparkContext.
  12 org.apache.spark.SparkException: External scheduler cannot be instantiated
  12 	at org.apache.spark.SparkContext$.org$apache$spark$SparkContext$$createTaskScheduler(SparkContext.scala:3389)
  12 	at org.apache.spark.SparkContext.<init>(SparkContext.scala:600)
  12 Caused by: java.lang.reflect.InvocationTargetException
  12 	at java.base/jdk.internal.reflect.NativeConstructorAccessorImpl.newInstance0(Native Method)
  12 	at java.base/jdk.internal.reflect.NativeConstructorAccessorImpl.newInstance(NativeConstructorAccessorImpl.java:77)
  12 	... 15 more
  12 Caused by: io.fabric8.kubernetes.client.KubernetesClientException: Failure executing: GET at: https://kubernetes.default.svc/api/v1/namespaces/norights/pods/stoker-4hvx4rj8zc007xea-1-driver. Message: pods "stoker-4hvx4rj8zc007xea-1-driver" is forbidden: User "system:serviceaccount:norights:stoker-driver" cannot get resource "pods" in API group "" in the namespace "norights". Received status: Status(apiVersion=v1, cod
  12 	at io.fabric8.kubernetes.client.KubernetesClientException.copyAsCause(KubernetesClientException.java:205)
  12 	at io.fabric8.kubernetes.client.dsl.internal.OperationSupport.waitForResult(OperationSupport.java:507)
  12 	... 23 more
  12 Caused by: io.fabric8.kubernetes.client.KubernetesClientException: Failure executing: GET at: https://kubernetes.default.svc/api/v1/namespaces/norights/pods/stoker-4hvx4rj8zc007xea-1-driver. Message: pods "stoker-4hvx4rj8zc007xea-1-driver" is forbidden: User "system:serviceaccount:norights:stoker-driver" cannot get resource "pods" in API group "" in the namespace "norights". Received status: Status(apiVersion=v1, cod
  12 	at io.fabric8.kubernetes.client.dsl.internal.OperationSupport.requestFailure(OperationSupport.java:642)
  12 	at io.fabric8.kubernetes.client.dsl.internal.OperationSupport.requestFailure(OperationSupport.java:622)
  12 	... 1 more
  12 java.lang.NullPointerException: Cannot invoke "org.apache.spark.Heartbeater.doReportHeartbeat()" because the return value of "org.apache.spark.SparkContext._heartbeater()" is null
  12 	at org.apache.spark.SparkContext.postApplicationEnd(SparkContext.scala:2948)
  12 	at org.apache.spark.SparkContext.$anonfun$stop$3(SparkContext.scala:2340)
  13 26/12/31 13:19:25 WARN MetricsSystem: Stopping a MetricsSystem that is not running
  14 Traceback (most recent call last):
  14   File "/opt/job/main.py", line 2, in <module>
  14     sc = SparkContext()
  14          ^^^^^^^^^^^^^^
  14   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/context.py", line 208, in __init__
  14   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/context.py", line 301, in _do_init
  14   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/context.py", line 448, in _initialize_context
  14   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/java_gateway.py", line 1627, in __call__
  14   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/protocol.py", line 327, in get_return_value
  14 py4j.protocol.Py4JJavaError: An error occurred while calling None.org.apache.spark.api.java.JavaSparkContext.
  14 : org.apache.spark.SparkException: External scheduler cannot be instantiated
  14 	at org.apache.spark.SparkContext$.org$apache$spark$SparkContext$$createTaskScheduler(SparkContext.scala:3389)
  14 	at org.apache.spark.SparkContext.<init>(SparkContext.scala:600)
  14 Caused by: java.lang.reflect.InvocationTargetException
  14 	at java.base/jdk.internal.reflect.NativeConstructorAccessorImpl.newInstance0(Native Method)
  14 	at java.base/jdk.internal.reflect.NativeConstructorAccessorImpl.newInstance(NativeConstructorAccessorImpl.java:77)
  14 	... 15 more
  14 Caused by: io.fabric8.kubernetes.client.KubernetesClientException: Failure executing: GET at: https://kubernetes.default.svc/api/v1/namespaces/norights/pods/stoker-4hvx4rj8zc007xea-1-driver. Message: pods "stoker-4hvx4rj8zc007xea-1-driver" is forbidden: User "system:serviceaccount:norights:stoker-driver" cannot get resource "pods" in API group "" in the namespace "norights". Received status: Status(apiVersion=v1, cod
  14 	at io.fabric8.kubernetes.client.KubernetesClientException.copyAsCause(KubernetesClientException.java:205)
  14 	at io.fabric8.kubernetes.client.dsl.internal.OperationSupport.waitForResult(OperationSupport.java:507)
  14 	... 23 more
  14 Caused by: io.fabric8.kubernetes.client.KubernetesClientException: Failure executing: GET at: https://kubernetes.default.svc/api/v1/namespaces/norights/pods/stoker-4hvx4rj8zc007xea-1-driver. Message: pods "stoker-4hvx4rj8zc007xea-1-driver" is forbidden: User "system:serviceaccount:norights:stoker-driver" cannot get resource "pods" in API group "" in the namespace "norights". Received status: Status(apiVersion=v1, cod
  14 	at io.fabric8.kubernetes.client.dsl.internal.OperationSupport.requestFailure(OperationSupport.java:642)
  14 	at io.fabric8.kubernetes.client.dsl.internal.OperationSupport.requestFailure(OperationSupport.java:622)
  14 	... 1 more
  14
executors: []
