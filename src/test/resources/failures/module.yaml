expect: MODULE_NOT_FOUND
summary: "pandas_x"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:20:53 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2 Traceback (most recent call last):
  2   File "/opt/job/main.py", line 1, in <module>
  2     import pandas_x
  2 ModuleNotFoundError: No module named 'pandas_x'
executors: []
