package io.stoker.journey;

import static org.assertj.core.api.Assertions.assertThat;

import io.stoker.testing.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The real spark-submit, as a baseline. Its pods have the sizes of the journeys' default ones. */
final class SparkSubmit {
    static final String PI = "local:///opt/spark/examples/src/main/python/pi.py";

    private SparkSubmit() {}

    static int run(Namespace namespace, String... properties) {
        List<String> command = new ArrayList<>(List.of(
                Needs.setting("STOKER_TEST_SPARK_HOME") + "/bin/spark-submit",
                "--master",
                "k8s://" + Namespace.cluster().getMasterUrl(),
                "--deploy-mode",
                "cluster"));
        Stream.concat(
                        Stream.of(
                                        "namespace=" + namespace.name,
                                        "container.image=" + Journey.image(4),
                                        "authenticate.driver.serviceAccountName=stoker-driver",
                                        "executor.disableConfigMap=true",
                                        "driver.service.deleteOnTermination=false",
                                        "driver.request.cores=100m",
                                        "executor.request.cores=100m")
                                .map(property -> "spark.kubernetes." + property),
                        Stream.concat(
                                Stream.of(
                                        "spark.executor.instances=1",
                                        "spark.driver.memory=816m",
                                        "spark.executor.memory=816m"),
                                Arrays.stream(properties)))
                .forEach(property -> command.addAll(List.of("--conf", property)));
        command.add(PI);
        ProcessBuilder process =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        process.environment().put("KUBECONFIG", Needs.setting("STOKER_TEST_KUBECONFIG"));
        try {
            int code = process.start().onExit().join().exitValue();
            assertThat(code).isZero();
            return code;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
