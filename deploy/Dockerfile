# From the project's root, after mvn package:  docker build -f deploy/Dockerfile -t stoker:0.1.0 target
FROM eclipse-temurin:17-jre
RUN install -d -o 10001 -g 10001 /data
COPY stoker.jar /opt/stoker/stoker.jar
USER 10001:10001
ENV LANG=C.UTF-8 SERVER_ADDRESS=0.0.0.0 STOKER_DATA_DIR=/data/stoker STOKER_LOCAL_ENABLED=false
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+ExitOnOutOfMemoryError", "-jar", "/opt/stoker/stoker.jar"]
