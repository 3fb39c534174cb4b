expect: DRIVER_MEMORY_LIMIT
summary: "1.17 GiB"
kind: RUNTIME_FAILURE
said: ""
cause: MEMORY_LIMIT
exitCode: 137
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:21:12 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
executors: []
