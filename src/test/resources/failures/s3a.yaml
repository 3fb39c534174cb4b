expect: CLASS_NOT_FOUND
summary: "hadoop-aws"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:21:01 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2 Exception in thread "main" java.lang.RuntimeException: java.lang.ClassNotFoundException: Class org.apache.hadoop.fs.s3a.S3AFileSystem not found
  2 	at org.apache.hadoop.conf.Configuration.getClass(Configuration.java:2737)
  2 	at org.apache.hadoop.fs.FileSystem.getFileSystemClass(FileSystem.java:3569)
  2 Caused by: java.lang.ClassNotFoundException: Class org.apache.hadoop.fs.s3a.S3AFileSystem not found
  2 	at org.apache.hadoop.conf.Configuration.getClassByName(Configuration.java:2641)
  2 	at org.apache.hadoop.conf.Configuration.getClass(Configuration.java:2735)
  2 	... 19 more
executors: []
