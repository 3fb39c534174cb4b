package io.stoker.journey;

import io.stoker.testing.Needs;
import io.stoker.testing.Postgres;
import org.junit.jupiter.api.BeforeAll;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Real Spark jobs on a real cluster, through one Stoker on PostgreSQL that all these tests share. */
abstract class Journey {
    static Stoker stoker;
    static Namespace namespace;
    static Namespace limited;
    static JdbcClient database;

    @BeforeAll
    static synchronized void startStoker() throws Exception {
        if (stoker == null) {
            namespace = new Namespace();
            limited = new Namespace();
            String url = Postgres.newDatabase();
            database = JdbcClient.create(new DriverManagerDataSource(url));
            stoker = new Stoker()
                    .on(namespace, limited)
                    .with("--spring.datasource.url=" + url, "--stoker.secret-key=" + Postgres.SECRET_KEY)
                    .withinReachOfPods()
                    .start();
        }
    }

    static String image(int spark) {
        return Needs.setting("STOKER_TEST_SPARK" + spark + "_IMAGE");
    }
}
