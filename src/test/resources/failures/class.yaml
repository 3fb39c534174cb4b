expect: CLASS_NOT_FOUND
summary: "no.Such"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 101
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  1 Files local:///opt/stoker/files/files/boom.jar from /opt/stoker/files/files/boom.jar to /opt/spark/work-dir/boom.jar
  1 26/12/31 13:20:57 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  1 Error: Failed to load class no.Such.
executors: []
