package io.stoker.api.admin;

import io.stoker.access.Caller;
import io.stoker.access.DomainService;
import io.stoker.api.Body;
import io.stoker.api.Items;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Domains")
@RestController
@RequestMapping("/api/v2/admin/domains")
class DomainRoutes {
    private final DomainService domains;

    record NewDomain(@Nullable String name, @Nullable String owner) {}

    record DomainChange(@Nullable Boolean localRuns) {}

    DomainRoutes(DomainService domains) {
        this.domains = domains;
    }

    @GetMapping
    Items<DomainService.Summary> listDomains(Caller caller) {
        return new Items<>(domains.list(caller));
    }

    @PostMapping
    DomainService.Summary addDomain(Caller caller, Body<NewDomain> body) {
        NewDomain domain = body.read();
        return domains.create(caller, Body.word(domain.name()), Body.word(domain.owner()));
    }

    @PutMapping("/{name}")
    DomainService.Summary changeDomain(Caller caller, @PathVariable String name, Body<DomainChange> body) {
        return domains.allowLocalRuns(
                caller,
                name,
                Body.required(body.named(name).ignoring("name", "owners").read().localRuns(), "localRuns"));
    }

    @DeleteMapping("/{name}")
    DomainService.Summary deleteDomain(Caller caller, @PathVariable String name) {
        return domains.delete(caller, name);
    }
}
