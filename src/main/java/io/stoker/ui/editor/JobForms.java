package io.stoker.ui.editor;

import static java.util.stream.Collectors.groupingBy;

import io.stoker.access.Role;
import io.stoker.catalog.Catalog;
import io.stoker.catalog.Clusters;
import io.stoker.catalog.ImageTags;
import io.stoker.catalog.Kind;
import io.stoker.catalog.Place;
import io.stoker.catalog.Registry;
import io.stoker.definition.General;
import io.stoker.definition.JobDefinition;
import io.stoker.job.ConnectorService;
import io.stoker.job.LocalTrust;
import io.stoker.platform.PublicAddress;
import io.stoker.platform.Settings;
import io.stoker.run.RunPreview;
import io.stoker.secret.SecretService;
import io.stoker.ui.kit.Visit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes job forms. */
@org.springframework.stereotype.Component
public class JobForms {
    private final Clusters clusters;
    private final Catalog catalog;
    private final SecretService secrets;
    private final ConnectorService connectors;
    private final LocalTrust localTrust;
    private final Settings settings;
    private final ImageTags imageTags;
    private final RunPreview preview;
    private final PublicAddress address;

    JobForms(
            Clusters clusters,
            Catalog catalog,
            SecretService secrets,
            ConnectorService connectors,
            LocalTrust localTrust,
            Settings settings,
            ImageTags imageTags,
            RunPreview preview,
            PublicAddress address) {
        this.clusters = clusters;
        this.catalog = catalog;
        this.secrets = secrets;
        this.connectors = connectors;
        this.localTrust = localTrust;
        this.settings = settings;
        this.imageTags = imageTags;
        this.preview = preview;
        this.address = address;
    }

    /** A new job, placed in the domain's first namespace. */
    JobDefinition blank(Visit visit) {
        Place first = places(visit).entrySet().stream()
                .findFirst()
                .map(cluster -> new Place(cluster.getKey(), cluster.getValue().get(0)))
                .orElse(new Place("", ""));
        return JobDefinition.named("")
                .with(new General(
                        "",
                        "",
                        "",
                        first.cluster(),
                        first.namespace(),
                        visit.caller().name()))
                .withMaxDurationSeconds(settings.defaultDurationSeconds());
    }

    JobForm of(Visit visit, JobDefinition masked, RunPreview.Basis basis) {
        List<String> accounts = clusters.grantsOf(visit.domain()).stream()
                .flatMap(grant -> grant.allowedAccounts().stream())
                .distinct()
                .toList();
        Offer offer = new Offer(
                places(visit),
                accounts,
                catalog.nodeTypes(),
                catalog.all(Kind.VOLUME),
                catalog.all(Kind.REGISTRY).stream().map(Registry::name).toList(),
                secrets.names(visit.caller(), visit.domain()),
                connectors.list(visit.caller(), visit.domain()).stream()
                        .map(ConnectorService.Summary::connector)
                        .toList(),
                visit.may(Role.OWNER),
                settings,
                imageTags);
        List<FormSection<?>> sections = new ArrayList<>();
        if (!(basis instanceof RunPreview.OfRun)) {
            sections.addAll(List.of(new GeneralSection(offer, masked), new ScheduleSection(visit.times())));
        }
        sections.addAll(List.of(
                new ApplicationSection(offer),
                new ConfigurationSection(offer, masked),
                new DependenciesSection(),
                new InstanceSection(offer, masked),
                new RestartSection(),
                new DurationSection(offer),
                new TagsSection(),
                new AdvancedSection(offer, masked)));
        return new JobForm(
                masked,
                sections,
                new WhatWillRun(visit.domain(), address),
                draft -> preview.of(visit.caller(), visit.domain(), draft, basis));
    }

    private Map<String, List<String>> places(Visit visit) {
        return clusters.placesOf(visit.domain()).stream()
                .filter(place -> localTrust.mayShape(visit.caller(), visit.domain(), place.cluster()))
                .collect(groupingBy(
                        Place::cluster, LinkedHashMap::new, Collectors.mapping(Place::namespace, Collectors.toList())));
    }
}
