expect: APPLICATION_ERROR
summary: "KeyError: 'net', at main.py:7."
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  2 26/12/31 13:20:40 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  2 Traceback (most recent call last):
  2   File "/opt/job/main.py", line 3, in <module>
  2     import pandas_x
  2 ModuleNotFoundError: No module named 'pandas_x'
  2 Traceback (most recent call last):
  2   File "/opt/job/main.py", line 8, in <module>
  2     total({})
  2   File "/opt/job/main.py", line 7, in total
  2     return row['net']
  2            ~~~^^^^^^^
  2 KeyError: 'net'
executors: []
