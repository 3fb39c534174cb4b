package io.stoker.ui.domain;

import static java.util.stream.Collectors.toMap;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.Route;
import io.stoker.platform.Refusal;
import io.stoker.ui.ConsoleLayout;
import io.stoker.ui.kit.ColumnChart;
import io.stoker.ui.kit.ConsolePage;
import io.stoker.ui.kit.DataTable;
import io.stoker.ui.kit.PageHeader;
import io.stoker.ui.kit.Pager;
import io.stoker.ui.kit.Parts;
import io.stoker.ui.kit.Tone;
import io.stoker.ui.kit.Visit;
import io.stoker.ui.kit.Visits;
import io.stoker.usage.UsageService;
import jakarta.annotation.security.PermitAll;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** What a domain's runs have asked of the cluster. */
@Route(value = "domains/:domain/usage", layout = ConsoleLayout.class)
@PermitAll
public class UsageView extends ConsolePage {
    private final transient UsageService usage;

    public UsageView(Visits visits, UsageService usage) {
        super(visits);
        this.usage = usage;
    }

    @Override
    protected void open(Visit visit) {

        Div report = Parts.box("stack");
        DatePicker from = visit.url().date("from", "From", () -> {});
        DatePicker to = visit.url().date("to", "To", () -> {});
        Select<UsageService.Grouping> by = visit.url()
                .choice(
                        "by",
                        "By job",
                        List.of(UsageService.Grouping.TAG, UsageService.Grouping.DAY),
                        grouping -> "By " + grouping.name().toLowerCase(Locale.ROOT),
                        () -> {});
        Runnable show = () -> {
            report.removeAll();
            try {
                report.add(report(
                        visit,
                        usage.days(from.getOptionalValue(), to.getOptionalValue()),
                        by.getOptionalValue().orElse(UsageService.Grouping.JOB)));
            } catch (Refusal.Invalid range) {
                report.add(Parts.empty(
                        "These days cannot be shown", range.problems().get(0).message()));
            }
        };
        List.<HasValue<?, ?>>of(from, to, by)
                .forEach(field -> field.addValueChangeListener(change -> {
                    visit.url().set("page", "");
                    show.run();
                }));
        show.run();
        setTitle("Usage");
        add(
                new PageHeader("Usage")
                        .summary(
                                "What pods asked for, times how long they ran. An attempt counts on the day, in UTC, on which it ended."),
                Parts.card(Parts.box("filters", by, from, to), report));
    }

    private List<Component> report(Visit visit, UsageService.Days days, UsageService.Grouping grouping) {
        List<UsageService.Total> totals = usage.totals(visit.caller(), visit.domain(), days, grouping);
        DataTable<UsageService.Total> table = new DataTable<UsageService.Total>(
                        "Usage",
                        UsageService.Total::name,
                        () -> Parts.empty("Nothing ran on these days", "Choose other days."))
                .column(Parts.label(grouping), "wide", total -> Parts.strong(total.name()))
                .text("Attempts", "snug", total -> String.valueOf(total.attempts()))
                .text("Core-hours", "snug", total -> hours(total.coreHours()))
                .text("Of which failed", "snug", total -> hours(total.failedCoreHours()))
                .text("GiB-hours", "snug", total -> hours(total.gibHours()));
        Pager<UsageService.Total> pager = new Pager<>(
                table,
                visit.url(),
                "page",
                slice -> totals.stream()
                        .skip(slice.offset())
                        .limit(slice.limit())
                        .toList());
        pager.refresh();
        return List.of(
                chart(usage.totals(visit.caller(), visit.domain(), days, UsageService.Grouping.DAY), days),
                pager,
                Parts.row(Parts.download(
                        "Download as CSV",
                        "usage-" + days.from() + "-" + days.to() + ".csv",
                        () -> UsageService.csv(grouping, totals))));
    }

    private static ColumnChart chart(List<UsageService.Total> daily, UsageService.Days days) {
        Map<String, UsageService.Total> byDay =
                daily.stream().collect(toMap(UsageService.Total::name, Function.identity()));
        return new ColumnChart(
                hours(daily.stream().mapToDouble(UsageService.Total::coreHours).sum()) + " core-hours and "
                        + hours(daily.stream()
                                .mapToDouble(UsageService.Total::gibHours)
                                .sum()) + " GiB-hours in all. Core-hours for each day, with failed attempts in red",
                days.from()
                        .datesUntil(days.to().plusDays(1))
                        .map(day ->
                                byDay.getOrDefault(day.toString(), new UsageService.Total(day.toString(), 0, 0, 0, 0)))
                        .map(total -> new ColumnChart.Stack(
                                total.name() + ": " + hours(total.coreHours()) + " core-hours",
                                Map.of(
                                        Tone.GOOD,
                                        total.coreHours() - total.failedCoreHours(),
                                        Tone.BAD,
                                        total.failedCoreHours())))
                        .toList(),
                days.from().toString(),
                days.to().toString());
    }

    private static String hours(double hours) {
        return String.format(Locale.ROOT, "%,.2f", hours);
    }
}
