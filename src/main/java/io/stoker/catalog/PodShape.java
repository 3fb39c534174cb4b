package io.stoker.catalog;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.fabric8.kubernetes.api.model.Pod;
import io.stoker.platform.Problems;
import java.util.Optional;

/** Checks a partial Pod against Kubernetes' schema, since the API server would drop an unknown field in silence. */
public final class PodShape {
    private static final ObjectMapper STRICT = JsonMapper.builder()
            .annotationIntrospector(new JacksonAnnotationIntrospector() {
                @Override
                public Boolean hasAnySetter(com.fasterxml.jackson.databind.introspect.Annotated member) {
                    return false;
                }
            })
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private PodShape() {}

    public static Optional<Pod> read(JsonNode tree, String path, Problems problems) {
        try {
            return Optional.of(STRICT.treeToValue(tree, Pod.class));
        } catch (JsonMappingException e) {
            String inner = e.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(joining());
            problems.add(
                    path + inner,
                    e instanceof UnrecognizedPropertyException
                            ? "A Pod has no such field."
                            : "A Pod takes another kind of value here.");
        } catch (JsonProcessingException | IllegalArgumentException e) {
            problems.add(path, "This is not part of a Pod.");
        }
        return Optional.empty();
    }
}
