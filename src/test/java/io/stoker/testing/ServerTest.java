package io.stoker.testing;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.stoker.StokerApplication;
import io.stoker.access.Caller;
import io.stoker.access.FirstAdministrator;
import io.stoker.access.Role;
import io.stoker.access.TokenService;
import io.stoker.catalog.Cluster;
import io.stoker.platform.Ids;
import io.stoker.platform.SettingDefaults;
import io.stoker.platform.Slice;
import io.stoker.reconcile.Loops;
import io.stoker.run.Run;
import io.stoker.run.RunFilter;
import io.stoker.run.RunHistory;
import io.stoker.run.RunStore;
import io.stoker.runner.Runner;
import io.stoker.runner.Runners;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/** The whole server on a real database, with a fake cluster, a clock that stands still and loops that the test turns. */
@SpringBootTest(
        classes = StokerApplication.class,
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = {
            "stoker.loops=false",
            "stoker.admin-password=" + ServerTest.PASSWORD,
            "stoker.namespaces=default,etl",
            "stoker.local.enabled=true",
            "stoker.kubeconfig=src/test/resources/kubeconfig.yaml",
            "stoker.max-log-size=40MB"
        })
@Import({ServerTest.Fakes.class, Loops.class})
public abstract class ServerTest {
    public static final String PASSWORD = "correct-horse-battery";
    protected static final String JOBS = Api.JOBS;
    protected static final Caller ADMIN = FirstAdministrator.ADMIN;
    private static final List<String> TABLES = List.of(
            "run",
            "job",
            "access_token",
            "domain_secret",
            "namespace_queue",
            "account where name <> 'admin'",
            "catalog_entry");
    private static List<Map<String, Object>> catalogAtFirstStart;

    @Autowired
    protected TestClock clock;

    @Autowired
    protected FakeCluster cluster;

    @Autowired
    protected Loops loops;

    @Autowired
    protected JdbcClient database;

    @Autowired
    protected ApplicationContext context;

    @LocalServerPort
    private int port;

    protected Api api;

    @TestConfiguration
    static class Fakes {
        @Bean
        @Primary
        TestClock testClock() {
            return new TestClock();
        }

        @Bean
        FakeCluster fakeCluster(@Qualifier("configuredRunners") Runners real, TestClock clock) {
            return new FakeCluster(real.of(Cluster.DEFAULT), clock);
        }

        @Bean
        @Primary
        Runners fakeRunners(FakeCluster cluster) {
            return new Runners() {
                @Override
                public Runner of(String name) {
                    return cluster;
                }

                @Override
                public Map<String, Runner> all() {
                    return Map.of(Cluster.DEFAULT, cluster);
                }
            };
        }
    }

    @DynamicPropertySource
    static void storage(DynamicPropertyRegistry properties) {
        String folder =
                Path.of("target", "test-data", Ids.next()).toAbsolutePath().toString();
        boolean postgres = "postgresql".equals(System.getProperty("stoker.test.database"));
        String url = postgres ? Postgres.newDatabase() : SettingDefaults.embeddedDatabaseIn(folder);
        properties.add("stoker.data-dir", () -> folder);
        properties.add("spring.datasource.url", () -> url);
        properties.add("stoker.secret-key", () -> postgres ? Postgres.SECRET_KEY : "");
    }

    @BeforeEach
    void startAfresh() {
        if (catalogAtFirstStart == null) {
            catalogAtFirstStart = database.sql("select id, kind, content from catalog_entry")
                    .query()
                    .listOfRows();
        }
        loops.forget();
        cluster.reset();
        clock.set(TestClock.START);
        TABLES.forEach(table -> database.sql("delete from " + table).update());
        catalogAtFirstStart.forEach(entry -> database.sql(
                        "insert into catalog_entry (id, version, kind, content) values (:id, 0, :kind, :content)")
                .params(entry)
                .update());
        api = Api.anonymous("http://127.0.0.1:" + port)
                .withToken(context.getBean(TokenService.class).issue(ADMIN, "tests"));
    }

    /** Adds a user, with the same password as admin's, to the domain {@code default}. */
    protected Api member(String name, Role role) {
        database.sql(
                        "insert into account (name, password_hash, administrator) select ?, password_hash, false from account where name = 'admin'")
                .param(name)
                .update();
        database.sql("insert into domain_member (domain_name, account_name, role) values ('default', ?, ?)")
                .params(name, role.name())
                .update();
        return api.withToken(context.getBean(TokenService.class).issue(new Caller(name), "tests"));
    }

    /** The least job, with changes. */
    protected static ObjectNode job(String changes) {
        return Api.merge("{'name':'orders','template':{'mainApplicationFile':'local:///app/job.py'}}", changes);
    }

    protected String create(String changes) {
        return api.post(JOBS, job(changes)).id();
    }

    /** Starts a run, and takes it as far as it goes by itself. */
    protected String start(String job) {
        String run = api.post(JOBS + "/" + job + "/runs").id();
        loops.settle();
        return run;
    }

    protected void finish(String run, int exitCode) {
        cluster.driver(run).exit(exitCode);
        loops.settle();
    }

    protected void pass(Duration time) {
        clock.advance(time);
        loops.settle();
    }

    protected Run run(String id) {
        return context.getBean(RunStore.class).state(id).orElseThrow().run();
    }

    protected String pathOf(String run) {
        return JOBS + "/" + run(run).jobId().orElseThrow() + "/runs/" + run;
    }

    /** Oldest first. */
    protected List<Run> runsOf(String job) {
        return context
                .getBean(RunHistory.class)
                .list(ADMIN, "default", RunFilter.ofJob(job), Slice.first(100_000))
                .stream()
                .sorted(comparing(Run::number))
                .toList();
    }
}
