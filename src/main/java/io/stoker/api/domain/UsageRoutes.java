package io.stoker.api.domain;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.stoker.access.Caller;
import io.stoker.api.Items;
import io.stoker.usage.UsageService;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.Optional;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Usage")
@RestController
@RequestMapping("/api/v2/domains/{domain}")
class UsageRoutes {
    private final UsageService usage;

    UsageRoutes(UsageService usage) {
        this.usage = usage;
    }

    @GetMapping("/usage")
    Items<UsageService.Total> sumUsage(
            Caller caller,
            @PathVariable String domain,
            @RequestParam(defaultValue = "JOB") UsageService.Grouping by,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) Optional<LocalDate> from,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) Optional<LocalDate> to) {
        return new Items<>(usage.totals(caller, domain, usage.days(from, to), by));
    }

    @GetMapping("/usage.csv")
    ResponseEntity<String> downloadUsage(
            Caller caller,
            @PathVariable String domain,
            @RequestParam(defaultValue = "JOB") UsageService.Grouping by,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) Optional<LocalDate> from,
            @RequestParam @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) Optional<LocalDate> to) {
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", UTF_8))
                .body(UsageService.csv(
                        by, sumUsage(caller, domain, by, from, to).items()));
    }
}
