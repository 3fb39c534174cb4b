expect: BAD_JAVA_OPTION
summary: "-Xmse"
kind: RUNTIME_FAILURE
said: ""
cause: ITSELF
exitCode: 1
log: |
  0 Invalid initial heap size: -Xmse
  0 Error: Could not create the Java Virtual Machine.
  0 Error: A fatal exception has occurred. Program will exit.
executors: []
