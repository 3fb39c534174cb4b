package io.stoker.reconcile;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** One cluster's threads. Submissions have their own, so that a burst of them never delays a status. */
record Workers(ExecutorService status, ExecutorService submission) {
    private static final int THREADS = 6;

    static Workers of(String cluster) {
        return new Workers(pool("status-" + cluster + "-"), pool("submit-" + cluster + "-"));
    }

    void shutDown() throws InterruptedException {
        for (ExecutorService pool : List.of(submission, status)) {
            pool.shutdown();
            pool.awaitTermination(5, TimeUnit.SECONDS);
        }
    }

    private static ExecutorService pool(String name) {
        CustomizableThreadFactory threads = new CustomizableThreadFactory(name);
        threads.setDaemon(true);
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                THREADS,
                THREADS,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                threads,
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
