expect: UNKNOWN
summary: "code 1"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:20:47 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  3 Traceback (most recent call last):
  3   File "/opt/job/main.py", line 3, in <module>
  3     open('/none')
  3 FileNotFoundError: [Errno 2] No such file or directory: '/none'
  6 3 rows were rejected
executors: []
