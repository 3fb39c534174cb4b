expect: APPLICATION_ERROR
summary: "ZeroDivisionError: division by zero, at main.py:4."
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/worker.py", line 3386, in main
  19     process()
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/worker.py", line 3377, in process
  19     serializer.dump_stream(out_iter, outfile)
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/serializers.py", line 273, in dump_stream
  19     vs = list(itertools.islice(iterator, batch))
  19          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/util.py", line 141, in wrapper
  19     return f(*args, **kwargs)
  19            ^^^^^^^^^^^^^^^^^^
  19   File "/opt/job/main.py", line 4, in rate
  19     return 1 / n
  19            ~~^~~
  19 ZeroDivisionError: division by zero
  19
  19 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:645)
  19 	at org.apache.spark.api.python.PythonRunner$$anon$3.read(PythonRunner.scala:1029)
  19
  19 Driver stacktrace:
  19 Traceback (most recent call last):
  19   File "/opt/job/main.py", line 5, in <module>
  19     sc.range(1,numSlices=1).map(rate).collect()
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/core/rdd.py", line 1700, in collect
  19   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/java_gateway.py", line 1362, in __call__
  19   File "/opt/spark/python/lib/py4j-0.10.9.9-src.zip/py4j/protocol.py", line 327, in get_return_value
  19 py4j.protocol.Py4JJavaError: An error occurred while calling z:org.apache.spark.api.python.PythonRDD.collectAndServe.
  19 : org.apache.spark.SparkException: Job aborted due to stage failure: Task 0 in stage 0.0 failed 1 times, most recent failure: Lost task 0.0 in stage 0.0 (TID 0) (10.244.0.132 executor 1): org.apache.spark.api.python.PythonException: Traceback (most recent call last):
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/worker.py", line 3386, in main
  19     process()
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/worker.py", line 3377, in process
  19     serializer.dump_stream(out_iter, outfile)
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/serializers.py", line 273, in dump_stream
  19     vs = list(itertools.islice(iterator, batch))
  19          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/util.py", line 141, in wrapper
  19     return f(*args, **kwargs)
  19            ^^^^^^^^^^^^^^^^^^
  19   File "/opt/job/main.py", line 4, in rate
  19     return 1 / n
  19            ~~^~~
  19 ZeroDivisionError: division by zero
  19
  19 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:645)
  19 	at org.apache.spark.api.python.PythonRunner$$anon$3.read(PythonRunner.scala:1029)
  19
  19 Driver stacktrace:
  19 	at org.apache.spark.scheduler.DAGScheduler.$anonfun$abortStage$3(DAGScheduler.scala:3122)
  19 	at scala.Option.getOrElse(Option.scala:201)
  19 Caused by: org.apache.spark.api.python.PythonException: Traceback (most recent call last):
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/worker.py", line 3386, in main
  19     process()
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/worker.py", line 3377, in process
  19     serializer.dump_stream(out_iter, outfile)
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/serializers.py", line 273, in dump_stream
  19     vs = list(itertools.islice(iterator, batch))
  19          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  19   File "/opt/spark/python/lib/pyspark.zip/pyspark/util.py", line 141, in wrapper
  19     return f(*args, **kwargs)
  19            ^^^^^^^^^^^^^^^^^^
  19   File "/opt/job/main.py", line 4, in rate
  19     return 1 / n
  19            ~~^~~
  19 ZeroDivisionError: division by zero
  19
  19 	at org.apache.spark.api.python.BasePythonRunner$ReaderIterator.handlePythonException(PythonRunner.scala:645)
  19 	at org.apache.spark.api.python.PythonRunner$$anon$3.read(PythonRunner.scala:1029)
  19 	... 1 more
  19
  19 26/12/31 13:20:22 INFO OutputCommitCoordinator$OutputCommitCoordinatorEndpoint: OutputCommitCoordinator stopped!
  19 26/12/31 13:20:22 INFO SparkContext: Successfully stopped SparkContext (Uptime: 16525 ms)
executors: []
