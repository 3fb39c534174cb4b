package io.stoker.journey;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** Passes connections from a loopback port on to a server, until it is cut. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final Executor threads = new SimpleAsyncTaskExecutor("relay-");
    private volatile boolean cut;

    Relay(URI server) throws IOException {
        threads.execute(() -> {
            while (!listener.isClosed()) {
                try {
                    Socket client = listener.accept();
                    if (cut) {
                        client.close();
                    } else {
                        Socket upstream = new Socket(server.getHost(), server.getPort());
                        threads.execute(() -> copy(client, upstream));
                        threads.execute(() -> copy(upstream, client));
                    }
                } catch (IOException closed) {
                    // The loop's condition decides whether to go on.
                }
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void cut(boolean wanted) throws IOException {
        cut = wanted;
        for (Socket socket : wanted ? open : Set.<Socket>of()) {
            socket.close();
        }
    }

    private void copy(Socket from, Socket to) {
        open.add(from);
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException closed) {
            // Either side may go at any time.
        } finally {
            open.remove(from);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut(true);
    }
}
