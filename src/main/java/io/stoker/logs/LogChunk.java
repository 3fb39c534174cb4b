package io.stoker.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.stoker.platform.Gzip;
import io.stoker.runner.OutputLine;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;

/** Consecutive lines of one log, compressed. Its id is the pod and a sequence number, so it cannot be stored twice. */
@Entity
class LogChunk {
    /** What a row costs beyond its text, so that a log of many tiny chunks reaches its cap too. */
    private static final int ROW_WEIGHT = 200;

    @Id
    private String id;

    @Column
    private String pod;

    private long firstLine;
    private long lastLine;

    @Column
    private Instant lastLineAt;

    private int weight;
    private byte[] content;

    protected LogChunk() {}

    LogChunk(String pod, int sequence, long firstLine, List<OutputLine> lines) {
        byte[] text = lines.stream()
                .map(line -> line.time().toEpochMilli() + " " + line.text())
                .collect(joining("\n"))
                .getBytes(UTF_8);
        this.id = pod + "/" + sequence;
        this.pod = pod;
        this.firstLine = firstLine;
        this.lastLine = firstLine + lines.size() - 1;
        this.lastLineAt = lines.get(lines.size() - 1).time().truncatedTo(ChronoUnit.MILLIS);
        this.weight = text.length + ROW_WEIGHT;
        this.content = Gzip.pack(text);
    }

    long lastLine() {
        return lastLine;
    }

    int lineCount() {
        return (int) (lastLine - firstLine + 1);
    }

    int weight() {
        return weight;
    }

    List<LogLine> lines() {
        List<LogLine> lines = new ArrayList<>(lineCount());
        for (String stamped : new String(Gzip.unpack(content), UTF_8).split("\n", -1)) {
            int space = stamped.indexOf(' ');
            lines.add(new LogLine(
                    firstLine + lines.size(),
                    Instant.ofEpochMilli(Long.parseLong(stamped, 0, space, 10)),
                    stamped.substring(space + 1)));
        }
        return lines;
    }
}
