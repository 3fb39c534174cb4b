# Stoker and PostgreSQL on one host. docs/production.md says how to start it.
name: stoker
services:
  stoker:
    build:
      context: ../target
      dockerfile: ../deploy/Dockerfile
    ports: ["127.0.0.1:8080:8080"]
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://database/stoker
      SPRING_DATASOURCE_USERNAME: stoker
      SPRING_DATASOURCE_PASSWORD: ${DATABASE_PASSWORD:?Choose a password for the database}
      STOKER_SECRET_KEY: ${STOKER_SECRET_KEY:?Make one with openssl rand -base64 32}
      STOKER_PUBLIC_URL: http://localhost:8080
      STOKER_SPARK_UI_URL: http://spark-ui.localhost:8080
    volumes: [stoker:/data]
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 60s
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: stoker
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Choose a password for the database}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, stoker]
      interval: 5s
    restart: unless-stopped
volumes:
  stoker:
  database:
