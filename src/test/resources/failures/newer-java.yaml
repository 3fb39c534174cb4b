expect: VERSION_MISMATCH
summary: "demo/Boom"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  1 Files local:///opt/stoker/files/files/new.jar from /opt/stoker/files/files/new.jar to /opt/spark/work-dir/new.jar
  1 26/12/31 13:21:03 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  1 Exception in thread "main" java.lang.UnsupportedClassVersionError: demo/Boom has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0
  1 	at java.base/java.lang.ClassLoader.defineClass1(Native Method)
  1 	at java.base/java.lang.ClassLoader.defineClass(ClassLoader.java:1017)
executors: []
