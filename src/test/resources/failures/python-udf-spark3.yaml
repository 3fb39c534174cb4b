expect: APPLICATION_ERROR
summary: "KeyError: 'net', at main.py:5."
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 26/12/31 13:20:19 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  15 26/12/31 13:20:34 ERROR Executor: Exception in task 0.0 in stage 0.0 (TID 0)
  15 org.apache.spark.api.python.PythonException: Traceback (most recent call last):
  15   File "/opt/job/main.py", line 5, in net
  15     return {}['net']
  15            ~~^^^^^^^
  15 KeyError: 'net'
  15
  15 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:572)
  15 	at org.apache.spark.sql.execution.python.BasePythonUDFRunner$$anon$1.read(PythonUDFRunner.scala:94)
  15 26/12/31 13:20:34 WARN TaskSetManager: Lost task 0.0 in stage 0.0 (TID 0) (stoker-e04fjgm7xg7aye32-1-driver executor driver): org.apache.spark.api.python.PythonException: Traceback (most recent call last):
  15   File "/opt/job/main.py", line 5, in net
  15     return {}['net']
  15            ~~^^^^^^^
  15 KeyError: 'net'
  15
  15 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:572)
  15 	at org.apache.spark.sql.execution.python.BasePythonUDFRunner$$anon$1.read(PythonUDFRunner.scala:94)
  15
  15 26/12/31 13:20:34 ERROR TaskSetManager: Task 0 in stage 0.0 failed 1 times; aborting job
  15   File "/opt/job/main.py", line 5, in net
  15     return {}['net']
  15            ~~^^^^^^^
  15 KeyError: 'net'
  15
  15 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:572)
  15 	at org.apache.spark.sql.execution.python.BasePythonUDFRunner$$anon$1.read(PythonUDFRunner.scala:94)
  15
  15 Driver stacktrace:
  15   File "/opt/job/main.py", line 5, in net
  15     return {}['net']
  15            ~~^^^^^^^
  15 KeyError: 'net'
  15
  15 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:572)
  15 	at org.apache.spark.sql.execution.python.BasePythonUDFRunner$$anon$1.read(PythonUDFRunner.scala:94)
  15
  15 Driver stacktrace:
  15 Traceback (most recent call last):
  15   File "/opt/job/main.py", line 6, in <module>
  15     spark.range(0,1,1,1).select(net('id')).collect()
  15   File "/opt/spark/python/lib/pyspark.zip/pyspark/sql/dataframe.py", line 1263, in collect
  15   File "/opt/spark/python/lib/py4j-0.10.9.7-src.zip/py4j/java_gateway.py", line 1322, in __call__
  15   File "/opt/spark/python/lib/pyspark.zip/pyspark/errors/exceptions/captured.py", line 185, in deco
  15 pyspark.errors.exceptions.captured.PythonException:
  15   An exception was thrown from the Python worker. Please see the stack trace below.
  15 Traceback (most recent call last):
  15   File "/opt/job/main.py", line 5, in net
  15     return {}['net']
  15            ~~^^^^^^^
  15 KeyError: 'net'
  15
  15 26/12/31 13:20:34 INFO ShutdownHookManager: Deleting directory /var/data/spark-local/spark-e9c4a2f9-2f08-4ad1-a126-bf10d7eb2803/pyspark-d6a949af-b855-4b19-b7c8-04a5dd7b9b51
  15 26/12/31 13:20:34 INFO ShutdownHookManager: Deleting directory /tmp/spark-9137cfc4-bb94-4f61-b766-b5bb8d070a77
executors: []
