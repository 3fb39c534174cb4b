expect: PACKAGE_NOT_FOUND
summary: "no.such"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  2 You probably access the destination server through a proxy server that is not well configured.
  2 :: resolution report :: resolve 241ms :: artifacts dl 0ms
  2 	:: modules in use:
  2 	---------------------------------------------------------------------
  2 	|                  |            modules            ||   artifacts   |
  2 	|       conf       | number| search|dwnlded|evicted|| number|dwnlded|
  2 	---------------------------------------------------------------------
  2 	|      default     |   1   |   0   |   0   |   0   ||   0   |   0   |
  2 	---------------------------------------------------------------------
  2
  2 :: problems summary ::
  2 :::: WARNINGS
  2 	Host repo1.maven.org not found. url=https://repository.example/maven2/no/such/thing/1/thing-1.pom
  2
  2 	Host repo1.maven.org not found. url=https://repository.example/maven2/no/such/thing/1/thing-1.jar
  2
  2 	Host repos.spark-packages.org not found. url=https://repository.example/no/such/thing/1/thing-1.pom
  2
  2 	Host repos.spark-packages.org not found. url=https://repository.example/no/such/thing/1/thing-1.jar
  2
  2 		module not found: no.such#thing;1
  2
  2 	==== local-m2-cache: tried
  2
  2 	  file:/nonexistent/.m2/repository/no/such/thing/1/thing-1.pom
  2
  2 	  -- artifact no.such#thing;1!thing.jar:
  2
  2 	  file:/nonexistent/.m2/repository/no/such/thing/1/thing-1.jar
  2
  2 	==== local-ivy-cache: tried
  2
  2 	  /var/stoker/ivy/local/no.such/thing/1/ivys/ivy.xml
  2
  2 	  -- artifact no.such#thing;1!thing.jar:
  2
  2 	  /var/stoker/ivy/local/no.such/thing/1/jars/thing.jar
  2
  2 	==== central: tried
  2
  2 	  https://repository.example/maven2/no/such/thing/1/thing-1.pom
  2
  2 	  -- artifact no.such#thing;1!thing.jar:
  2
  2 	  https://repository.example/maven2/no/such/thing/1/thing-1.jar
  2
  2 	==== spark-packages: tried
  2
  2 	  https://repository.example/no/such/thing/1/thing-1.pom
  2
  2 	  -- artifact no.such#thing;1!thing.jar:
  2
  2 	  https://repository.example/no/such/thing/1/thing-1.jar
  2
  2 		::::::::::::::::::::::::::::::::::::::::::::::
  2
  2 		::          UNRESOLVED DEPENDENCIES         ::
  2
  2 		::::::::::::::::::::::::::::::::::::::::::::::
  2
  2 		:: no.such#thing;1: not found
  2
  2 		::::::::::::::::::::::::::::::::::::::::::::::
  2
  2
  2
  2 :: USE VERBOSE OR DEBUG MESSAGE LEVEL FOR MORE DETAILS
  2 Exception in thread "main" java.lang.RuntimeException: [unresolved dependency: no.such#thing;1: not found]
  2 	at org.apache.spark.util.MavenUtils$.resolveMavenCoordinates(MavenUtils.scala:539)
  2 	at org.apache.spark.util.DependencyUtils$.resolveMavenDependencies(DependencyUtils.scala:122)
executors: []
