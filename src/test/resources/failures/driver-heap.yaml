expect: DRIVER_HEAP
summary: ""
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  1 Files local:///opt/stoker/files/files/boom.jar from /opt/stoker/files/files/boom.jar to /opt/spark/work-dir/boom.jar
  1 26/12/31 13:21:08 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2 Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
  2 	at demo.Boom.main(Boom.java:5)
  2 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
executors: []
