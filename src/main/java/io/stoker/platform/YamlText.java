package io.stoker.platform;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads and writes YAML that people type. */
public final class YamlText {
    private static final ObjectMapper YAML = YAMLMapper.builder(YAMLFactory.builder()
                    .streamReadConstraints(
                            StreamReadConstraints.builder().maxNestingDepth(30).build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    private YamlText() {}

    /** Text that says nothing gives an empty object. */
    public static JsonNode read(String text) {
        if (text.isEmpty()) {
            return YAML.createObjectNode();
        }
        try {
            refuseAliases(text);
            JsonNode tree = YAML.readTree(text);
            return tree.isMissingNode() || tree.isNull() ? YAML.createObjectNode() : tree;
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("This is not valid YAML" + where(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String write(JsonNode tree) {
        try {
            return tree.isNull() || (tree.isObject() && tree.isEmpty()) ? "" : YAML.writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Jackson would read an alias as its own name. */
    private static void refuseAliases(String text) throws IOException {
        try (YAMLParser parser = (YAMLParser) YAML.createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.isCurrentAlias()) {
                    throw new IllegalArgumentException("Write out the alias on line "
                            + parser.currentTokenLocation().getLineNr() + ".");
                }
            }
        }
    }

    private static String where(JsonProcessingException e) {
        if (e.getCause() instanceof org.yaml.snakeyaml.error.MarkedYAMLException marked
                && marked.getProblemMark() != null) {
            return " on line " + (marked.getProblemMark().getLine() + 1) + ": " + Words.sentence(marked.getProblem());
        }
        String line =
                e.getLocation() == null ? "" : " on line " + e.getLocation().getLineNr();
        return line + ": " + Words.sentence(e.getOriginalMessage().replaceFirst("(?s)\\s*[(`].*", ""));
    }
}
