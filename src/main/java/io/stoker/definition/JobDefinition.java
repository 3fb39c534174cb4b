package io.stoker.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.stoker.platform.Settings;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Everything that a job says, with one part for each section of the form. */
public record JobDefinition(
        General general,
        Timing timing,
        Program program,
        RuntimeConfig config,
        Dependencies dependencies,
        Instance instance,
        RestartPolicy restartPolicy,
        int maxDurationSeconds,
        List<ResourceTag> tags,
        Advanced advanced) {

    /** A job with every default. */
    public static JobDefinition named(String name) {
        return new JobDefinition(
                new General(name, "", "", "", "", ""),
                Timing.MANUAL,
                new Program(Program.Type.PYTHON, "", List.of(), "", "", ""),
                RuntimeConfig.NONE,
                Dependencies.NONE,
                Instance.DEFAULT,
                RestartPolicy.NEVER,
                86_400,
                List.of(),
                Advanced.DEFAULT);
    }

    /** A job with no name yet, and this installation's defaults. */
    public static JobDefinition blank(Settings settings) {
        return named("").withMaxDurationSeconds(settings.defaultDurationSeconds());
    }

    public String name() {
        return general.name();
    }

    public Duration maxDuration() {
        return Duration.ofSeconds(maxDurationSeconds);
    }

    /** Of the config maps and the script. */
    public long mountedBytes() {
        return bytes(Stream.concat(config.files().stream().map(ConfigFile::content), Stream.of(program.script())));
    }

    /** Of the variables, properties, arguments, options and addresses. */
    public long settingsBytes() {
        return bytes(Stream.of(
                        Stream.concat(config.variables().stream(), config.sparkConf().stream())
                                .map(setting -> setting.key() + setting.value()),
                        config.arguments().stream(),
                        Stream.of(config.javaOptions()),
                        dependencies.all())
                .flatMap(Function.identity()));
    }

    private static long bytes(Stream<String> texts) {
        return texts.mapToLong(text -> text.getBytes(UTF_8).length).sum();
    }

    public JobDefinition with(General other) {
        return new JobDefinition(
                other,
                timing,
                program,
                config,
                dependencies,
                instance,
                restartPolicy,
                maxDurationSeconds,
                tags,
                advanced);
    }

    public JobDefinition with(Timing other) {
        return new JobDefinition(
                general,
                other,
                program,
                config,
                dependencies,
                instance,
                restartPolicy,
                maxDurationSeconds,
                tags,
                advanced);
    }

    public JobDefinition with(Program other) {
        return new JobDefinition(
                general,
                timing,
                other,
                config,
                dependencies,
                instance,
                restartPolicy,
                maxDurationSeconds,
                tags,
                advanced);
    }

    public JobDefinition with(RuntimeConfig other) {
        return new JobDefinition(
                general,
                timing,
                program,
                other,
                dependencies,
                instance,
                restartPolicy,
                maxDurationSeconds,
                tags,
                advanced);
    }

    public JobDefinition with(Dependencies other) {
        return new JobDefinition(
                general, timing, program, config, other, instance, restartPolicy, maxDurationSeconds, tags, advanced);
    }

    public JobDefinition with(Instance other) {
        return new JobDefinition(
                general,
                timing,
                program,
                config,
                dependencies,
                other,
                restartPolicy,
                maxDurationSeconds,
                tags,
                advanced);
    }

    public JobDefinition with(RestartPolicy other) {
        return new JobDefinition(
                general, timing, program, config, dependencies, instance, other, maxDurationSeconds, tags, advanced);
    }

    public JobDefinition with(Advanced other) {
        return new JobDefinition(
                general,
                timing,
                program,
                config,
                dependencies,
                instance,
                restartPolicy,
                maxDurationSeconds,
                tags,
                other);
    }

    public JobDefinition withMaxDurationSeconds(int other) {
        return new JobDefinition(
                general, timing, program, config, dependencies, instance, restartPolicy, other, tags, advanced);
    }

    public JobDefinition withTags(List<ResourceTag> other) {
        return new JobDefinition(
                general,
                timing,
                program,
                config,
                dependencies,
                instance,
                restartPolicy,
                maxDurationSeconds,
                other,
                advanced);
    }
}
