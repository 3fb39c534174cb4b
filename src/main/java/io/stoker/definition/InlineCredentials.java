package io.stoker.definition;

import io.stoker.secret.Sensitivity;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A job whose credentials in variables, properties and arguments are replaced by references to secrets.
 *
 * @param values by the names of the secrets
 */
public record InlineCredentials(JobDefinition referring, Map<String, String> values) {
    public static InlineCredentials of(JobDefinition job) {
        Map<String, String> values = new LinkedHashMap<>();
        JobDefinition referring = SensitiveText.rewrite(job, text -> {
            if (!text.field().matches("template\\.(envVars|sparkConf|arguments).*")
                    || text.field().endsWith("JavaOptions")) {
                return text.text();
            }
            StringBuilder changed = new StringBuilder();
            int from = 0;
            for (Sensitivity.Span span : text.spans()) {
                String value = span.in(text.text());
                if (!value.equals(Sensitivity.MASK)
                        && !value.contains("${run.")
                        && Placeholders.secretsIn(value).isEmpty()) {
                    String name = freeName(job.name(), text.field(), values);
                    values.put(name, value);
                    changed.append(text.text(), from, span.start())
                            .append("${secrets.")
                            .append(name)
                            .append('}');
                    from = span.end();
                }
            }
            return changed.append(text.text().substring(from)).toString();
        });
        return new InlineCredentials(referring, values);
    }

    private static String freeName(String job, String field, Map<String, String> taken) {
        String key = field.replaceFirst("^template\\.(envVars\\.|sparkConf\\.spark\\.(hadoop\\.)?)?", "");
        String name = (job.substring(0, Math.min(40, job.length())) + "-"
                        + key.substring(Math.max(0, key.length() - 50)))
                .replaceAll("[^\\w.]+", "-")
                .replaceAll("^[.-]+|-$", "");
        return taken.containsKey(name) ? name + "-" + taken.size() : name;
    }

    @Override
    public String toString() {
        return values.keySet().toString();
    }
}
