expect: FILE_NOT_FOUND
summary: "/data/none"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:20:23 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  3 Using Spark's default log4j profile: org/apache/spark/log4j2-defaults.properties
  15 26/12/31 13:20:35 WARN FileStreamSink: Assume no metadata directory. Error while looking for metadata directory in the path: /data/none.
  15 java.io.FileNotFoundException: File /data/none does not exist
  15 	at org.apache.hadoop.fs.RawLocalFileSystem.deprecatedGetFileStatus(RawLocalFileSystem.java:980)
  15 	at org.apache.hadoop.fs.RawLocalFileSystem.getFileLinkStatusInternal(RawLocalFileSystem.java:1301)
  15 Traceback (most recent call last):
  15   File "/opt/job/main.py", line 2, in <module>
  15     SparkSession.builder.getOrCreate().read.text('/data/none').count()
  15     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  15   File "/opt/spark/python/lib/pyspark.zip/pyspark/sql/readwriter.py", line 713, in text
  15   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/java_gateway.py", line 1362, in __call__
  15   File "/opt/spark/python/lib/pyspark.zip/pyspark/errors/exceptions/captured.py", line 269, in deco
  15 pyspark.errors.exceptions.captured.AnalysisException: [PATH_NOT_FOUND] Path does not exist: file:/data/none. SQLSTATE: 42K03
  15 26/12/31 13:20:36 INFO OutputCommitCoordinator$OutputCommitCoordinatorEndpoint: OutputCommitCoordinator stopped!
  15 26/12/31 13:20:36 INFO SparkContext: Successfully stopped SparkContext (Uptime: 12217 ms)
executors: []
