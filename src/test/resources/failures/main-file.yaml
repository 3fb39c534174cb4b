expect: FILE_NOT_FOUND
summary: "/app/none.py"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 2
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:20:56 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2 python3: can't open file '/app/none.py': [Errno 2] No such file or directory
executors: []
