expect: APPLICATION_ERROR
summary: "a is wrong, at script.scala:2."
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 WARNING: Using incubator modules: jdk.incubator.vector
  3 26/12/31 13:20:29 WARN NativeCodeLoader: Unable to load native-hadoop library for your platform... using builtin-java classes where applicable
  3 Using Spark's default log4j profile: org/apache/spark/log4j2-defaults.properties
  3 Setting default log level to "WARN".
  3 To adjust logging level use sc.setLogLevel(newLevel). For SparkR, use setLogLevel(newLevel).
  3 Welcome to
  3       ____              __
  3      / __/__  ___ _____/ /__
  3     _\ \/ _ \/ _ `/ __/  '_/
  3    /___/ .__/\_,_/_/ /_/\_\   version 4.1.2
  3       /_/
  3
  3 Using Scala version 2.13.17 (OpenJDK 64-Bit Server VM, Java 17.0.21.1)
  3 Type in expressions to have them evaluated.
  3 Type :help for more information.
  3 26/12/31 13:20:29 WARN jline: Unable to create a system terminal, creating a dumb terminal (enable debug logging for more information)
  16 Spark context Web UI available at http://10.244.0.135:4040
  16 Spark context available as 'sc' (master = k8s://https://kubernetes.default.svc, app id = stoker-stybkcgas64fvgbd-1).
  16 Spark session available as 'spark'.
  23 The script failed in the statement at script.scala:2
  23 java.lang.IllegalArgumentException: requirement failed: a is wrong
  23   at scala.Predef$.require(Predef.scala:337)
  23   ... 100 elided
executors: []
