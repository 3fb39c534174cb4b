package io.stoker.platform;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads and writes a single YAML document. */
public final class YamlText {
    private static final ObjectMapper YAML = YAMLMapper.builder()
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .build();

    private YamlText() {}

    /** Text that says nothing gives an empty object. */
    public static JsonNode read(String text) {
        List<YamlTree.Root> roots = text.isEmpty()
                ? List.of()
                : YamlTree.rootsOf(text).stream()
                        .filter(root -> !root.json().isNull())
                        .toList();
        if (roots.size() > 1) {
            throw Refusal.atLine(roots.get(1).line(), "Give one YAML document, not several.");
        }
        return roots.isEmpty() ? YAML.createObjectNode() : roots.get(0).json();
    }

    public static String write(JsonNode tree) {
        try {
            return tree.isNull() || (tree.isObject() && tree.isEmpty()) ? "" : YAML.writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
