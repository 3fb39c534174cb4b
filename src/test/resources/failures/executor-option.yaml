expect: BAD_JAVA_OPTION
summary: "-Xmse"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 11
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  3 26/12/31 13:27:16 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  4 Using Spark's default log4j profile: org/apache/spark/log4j2-defaults.properties
  12 26/12/31 13:27:25 WARN ExecutorPodsLifecycleManager: 1 new failed executors.
  14 26/12/31 13:27:27 WARN ExecutorPodsLifecycleManager: 1 new failed executors.
  17 26/12/31 13:27:30 WARN ExecutorPodsLifecycleManager: 1 new failed executors.
  20 26/12/31 13:27:34 WARN ExecutorPodsLifecycleManager: 1 new failed executors.
  21 26/12/31 13:27:34 ERROR ExecutorPodsLifecycleManager: Max number of executor failures (3) reached
  21 26/12/31 13:27:34 ERROR SparkContext: Error initializing SparkContext.
  21 java.lang.IllegalStateException: Spark context stopped while waiting for backend
  21 	at org.apache.spark.scheduler.TaskSchedulerImpl.waitBackendReady(TaskSchedulerImpl.scala:1170)
  21 	at org.apache.spark.scheduler.TaskSchedulerImpl.postStartHook(TaskSchedulerImpl.scala:240)
  21 Traceback (most recent call last):
  21   File "/opt/job/main.py", line 2, in <module>
  21     sc = SparkContext()
  21          ^^^^^^^^^^^^^^
  21   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/context.py", line 208, in __init__
  21   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/context.py", line 301, in _do_init
  21   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/context.py", line 448, in _initialize_context
  21   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/java_gateway.py", line 1627, in __call__
  21   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/protocol.py", line 327, in get_return_value
  21 py4j.protocol.Py4JJavaError: An error occurred while calling None.org.apache.spark.api.java.JavaSparkContext.
  21 : java.lang.IllegalStateException: Spark context stopped while waiting for backend
  21 	at org.apache.spark.scheduler.TaskSchedulerImpl.waitBackendReady(TaskSchedulerImpl.scala:1170)
  21 	at org.apache.spark.scheduler.TaskSchedulerImpl.postStartHook(TaskSchedulerImpl.scala:240)
  21
  41 26/12/31 13:27:54 INFO OutputCommitCoordinator$OutputCommitCoordinatorEndpoint: OutputCommitCoordinator stopped!
  41 26/12/31 13:27:54 INFO SparkContext: Successfully stopped SparkContext (Uptime: 37184 ms)
executors:
  - reason: "Exited with code 1."
    log: |
      0 Invalid initial heap size: -Xmse
      0 Error: Could not create the Java Virtual Machine.
      0 Error: A fatal exception has occurred. Program will exit.
  - reason: "Exited with code 1."
    log: |
      0 Invalid initial heap size: -Xmse
      0 Error: Could not create the Java Virtual Machine.
      0 Error: A fatal exception has occurred. Program will exit.
