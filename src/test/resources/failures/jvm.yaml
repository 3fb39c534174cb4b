expect: APPLICATION_ERROR
summary: "NumberFormatException: For input string: \"monday\", at Boom.java:3."
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 Files local:///opt/stoker/files/files/boom.jar from /opt/stoker/files/files/boom.jar to /opt/spark/work-dir/boom.jar
  2 26/12/31 13:21:08 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2 java.lang.RuntimeException: harmless
  2 	at demo.Boom.main(Boom.java:6)
  2 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
  2 Exception in thread "main" java.lang.IllegalStateException: bad day
  2 	at demo.Boom.load(Boom.java:3)
  2 	at demo.Boom.main(Boom.java:7)
  2 Caused by: java.lang.NumberFormatException: For input string: "monday"
  2 	at java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)
  2 	at java.base/java.lang.Integer.parseInt(Integer.java:668)
  2 	... 14 more
executors: []
