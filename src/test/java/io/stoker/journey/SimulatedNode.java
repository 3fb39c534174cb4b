package io.stoker.journey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.stoker.platform.Ids;
import io.stoker.testing.Api;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * A node that only pretends to run its pods, so that a small cluster can hold a thousand running drivers. Each prints a
 * line every ten seconds, which the real API server relays. That server must share this machine's loopback.
 */
final class SimulatedNode implements AutoCloseable {
    private static final int PERIOD = 10;
    private final String name = "stoker-test-" + Ids.random(6);
    private final Namespace namespace;
    private final HttpsServer kubelet =
            HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
    private final ScheduledExecutorService ticks = Executors.newScheduledThreadPool(2);
    private final long firstSecond = Instant.now().getEpochSecond();

    /** For each log that is being followed, the second of its next line. */
    private final Map<HttpExchange, Long> followed = new ConcurrentHashMap<>();

    SimulatedNode(Namespace namespace) throws Exception {
        this.namespace = namespace;
        kubelet.setHttpsConfigurator(new HttpsConfigurator(selfSigned()));
        kubelet.setExecutor(Executors.newFixedThreadPool(2));
        kubelet.createContext("/containerLogs", this::follow);
        kubelet.start();
        Namespace.cluster()
                .resource("""
                apiVersion: v1
                kind: Node
                metadata: {name: %s}
                spec: {unschedulable: true}
                status:
                  addresses: [{type: InternalIP, address: 127.0.0.1}]
                  daemonEndpoints: {kubeletEndpoint: {Port: %d}}
                """.formatted(name, kubelet.getAddress().getPort()))
                .create();
        var unused = List.of(
                ticks.scheduleAtFixedRate(this::reportReady, 0, 10, TimeUnit.SECONDS),
                ticks.scheduleWithFixedDelay(() -> followed.keySet().forEach(this::print), 1, 1, TimeUnit.SECONDS));
    }

    /** Takes a pod that no scheduler has placed. */
    void run(String pod) {
        Namespace.cluster()
                .bindings()
                .inNamespace(namespace.name)
                .resource(new io.fabric8.kubernetes.api.model.BindingBuilder()
                        .withNewMetadata()
                        .withName(pod)
                        .endMetadata()
                        .withNewTarget()
                        .withKind("Node")
                        .withName(name)
                        .endTarget()
                        .build())
                .create();
        namespace.patchStatus(
                pod,
                "{'phase':'Running','containerStatuses':[{'name':'spark-kubernetes-driver','state':{'running':{'startedAt':'"
                        + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "'}}}]}");
    }

    private void reportReady() {
        Namespace.cluster()
                .nodes()
                .withName(name)
                .subresource("status")
                .patch(
                        PatchContext.of(PatchType.JSON_MERGE),
                        Api.parse("{'status':{'conditions':[{'type':'Ready','status':'True','lastHeartbeatTime':'"
                                        + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "'}]}}")
                                .toString());
    }

    private void follow(HttpExchange request) throws IOException {
        long since = Pattern.compile("sinceTime=([^&]+)")
                .matcher(request.getRequestURI().getQuery())
                .results()
                .mapToLong(time -> Instant.parse(time.group(1)).getEpochSecond())
                .findFirst()
                .orElse(firstSecond);
        // Each pod has its own beat, as real ones would.
        long beat = request.getRequestURI().getPath().hashCode();
        request.sendResponseHeaders(200, 0);
        request.getResponseBody().flush();
        followed.put(request, since + Math.floorMod(beat - since, PERIOD));
    }

    private void print(HttpExchange log) {
        try {
            for (long second = followed.get(log); second <= Instant.now().getEpochSecond(); second += PERIOD) {
                log.getResponseBody().write((Instant.ofEpochSecond(second) + " still here\n").getBytes(UTF_8));
                log.getResponseBody().flush();
                followed.put(log, second + PERIOD);
            }
        } catch (IOException closed) {
            followed.remove(log);
            log.close();
        }
    }

    private static SSLContext selfSigned() throws Exception {
        File file = Files.createDirectories(Path.of("target", "test-data"))
                .resolve(Ids.next() + ".p12")
                .toFile();
        String password = Ids.next();
        assertThat(new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "keytool")
                                        .toString(),
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-dname",
                                "CN=node",
                                "-keystore",
                                file.getPath(),
                                "-storepass",
                                password)
                        .start()
                        .waitFor())
                .isZero();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(file, password.toCharArray()), password.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        return tls;
    }

    @Override
    public void close() {
        ticks.shutdown();
        kubelet.stop(0);
        Namespace.cluster().nodes().withName(name).delete();
    }
}
