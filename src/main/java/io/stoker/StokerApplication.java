package io.stoker;

import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;

/** The server's entry point. */
@SpringBootApplication
@ConfigurationPropertiesScan
public class StokerApplication {
    public static void main(String[] args) {
        SpringApplication.run(StokerApplication.class, args);
    }

    /** Ticks in milliseconds, so that a time reads back from either database as it was written. */
    @Bean
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
