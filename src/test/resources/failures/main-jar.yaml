expect: FILE_NOT_FOUND
summary: "/app/none.jar"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 Files local:///app/none.jar from /app/none.jar to /opt/spark/work-dir/none.jar
  2 Exception in thread "main" java.nio.file.NoSuchFileException: /app/none.jar
  2 	at java.base/sun.nio.fs.UnixException.translateToIOException(UnixException.java:92)
  2 	at java.base/sun.nio.fs.UnixException.rethrowAsIOException(UnixException.java:106)
executors: []
