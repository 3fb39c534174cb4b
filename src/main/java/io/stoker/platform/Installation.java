package io.stoker.platform;

import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one row that describes this installation. Each fact is set once, by whichever replica starts first. */
@Component
@DependsOnDatabaseInitialization
public class Installation {
    private final JdbcClient database;
    private final String id;

    Installation(JdbcClient database) {
        this.database = database;
        database.sql("update installation set id = ? where id is null")
                .param(Ids.next())
                .update();
        id = database.sql("select id from installation").query(String.class).single();
    }

    /** Labels this installation's pods, so that two installations leave each other's alone. */
    public String id() {
        return id;
    }

    /** True once only, so that a deleted sample does not come back. */
    public boolean claimSample() {
        return database.sql("update installation set sample_offered = true where not sample_offered")
                        .update()
                == 1;
    }
}
