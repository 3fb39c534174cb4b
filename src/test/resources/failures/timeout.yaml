expect: TIMEOUT
summary: ""
kind: TIME_LIMIT
said: "The run reached its maximum duration of 1 minute."
cause: null
exitCode: null
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  6 26/12/31 13:19:16 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
executors: []
