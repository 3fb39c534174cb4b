package io.stoker.testing;

import java.util.concurrent.atomic.AtomicInteger;
import org.hibernate.resource.jdbc.spi.StatementInspector;

/** Counts by thread, because pages that earlier tests left open go on polling. */
public final class Queries implements StatementInspector {
    private static final ThreadLocal<AtomicInteger> MADE = ThreadLocal.withInitial(AtomicInteger::new);

    public static int madeBy(Runnable work) {
        MADE.remove();
        work.run();
        return MADE.get().get();
    }

    @Override
    public String inspect(String sql) {
        MADE.get().incrementAndGet();
        return sql;
    }
}
