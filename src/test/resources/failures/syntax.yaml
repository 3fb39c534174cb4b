expect: APPLICATION_ERROR
summary: "main.py:1"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:20:42 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2   File "/opt/job/main.py", line 1
  2     print('a'
  2          ^
  2 SyntaxError: '(' was never closed
executors: []
