package io.stoker.api.domain;

import static java.util.Objects.requireNonNullElse;

import io.stoker.access.Caller;
import io.stoker.api.Body;
import io.stoker.api.Items;
import io.stoker.exchange.ConnectorJson;
import io.stoker.job.ConnectorService;
import io.stoker.job.S3Preset;
import io.stoker.platform.Problems;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Connectors")
@RestController
@RequestMapping("/api/v2/domains/{domain}/connectors")
class ConnectorRoutes {
    private final ConnectorService connectors;

    record S3Json(
            @Nullable String name,
            @Nullable String endpoint,
            @Nullable String region,
            @Nullable String accessKey,
            @Nullable String secretKey,
            S3Preset.@Nullable Client client,
            @Nullable Boolean everyJob) {}

    ConnectorRoutes(ConnectorService connectors) {
        this.connectors = connectors;
    }

    @GetMapping
    Items<ConnectorJson> listConnectors(Caller caller, @PathVariable String domain) {
        return Items.of(connectors.list(caller, domain), summary -> ConnectorJson.of(summary.connector(), domain));
    }

    @GetMapping("/{name}")
    ConnectorJson getConnector(Caller caller, @PathVariable String domain, @PathVariable String name) {
        return ConnectorJson.of(connectors.get(caller, domain, name), domain);
    }

    @PutMapping("/{name}")
    ConnectorJson putConnector(
            Caller caller, @PathVariable String domain, @PathVariable String name, Body<ConnectorJson> body) {
        Problems problems = new Problems();
        return ConnectorJson.of(
                connectors.put(caller, domain, body.read(problems).toConnector(name, domain, problems), problems),
                domain);
    }

    @PostMapping("/presets/s3")
    ConnectorJson addS3Connector(Caller caller, @PathVariable String domain, Body<S3Json> body) {
        S3Json json = body.read();
        return ConnectorJson.of(
                connectors.addS3(
                        caller,
                        domain,
                        new S3Preset(
                                Body.word(json.name()),
                                Body.word(json.endpoint()),
                                Body.word(json.region()),
                                Body.word(json.accessKey()),
                                Body.word(json.secretKey()),
                                requireNonNullElse(json.client(), S3Preset.Client.IN_THE_IMAGE),
                                requireNonNullElse(json.everyJob(), false))),
                domain);
    }

    @DeleteMapping("/{name}")
    ConnectorJson deleteConnector(Caller caller, @PathVariable String domain, @PathVariable String name) {
        return ConnectorJson.of(connectors.delete(caller, domain, name), domain);
    }
}
