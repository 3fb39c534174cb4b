package io.stoker.sample;

import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** The job that a new installation offers: it estimates π from random points. The argument is the number of tasks. */
public final class Pi {
    private static final int POINTS_PER_TASK = 500_000;

    private Pi() {}

    public static void main(String[] args) {
        int tasks = args.length > 0 ? Integer.parseInt(args[0]) : 4;
        List<Integer> seeds = IntStream.range(0, tasks).boxed().collect(Collectors.toList());
        try (JavaSparkContext spark = new JavaSparkContext()) {
            JavaRDD<Integer> work = spark.parallelize(seeds, tasks);
            long inside = work.map(Pi::pointsInsideCircle).reduce(Long::sum);
            List<String> executors =
                    work.map(seed -> SparkEnv.get().executorId()).collect();
            System.out.println("Tasks ran on executors " + new TreeSet<>(executors));
            System.out.println("Pi is roughly " + 4.0 * inside / ((long) tasks * POINTS_PER_TASK));
        }
    }

    private static long pointsInsideCircle(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, POINTS_PER_TASK)
                .filter(point -> Math.hypot(random.nextDouble(), random.nextDouble()) <= 1)
                .count();
    }
}
