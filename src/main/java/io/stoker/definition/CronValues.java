package io.stoker.definition;

import com.cronutils.model.field.expression.And;
import com.cronutils.model.field.expression.Between;
import com.cronutils.model.field.expression.Every;
import com.cronutils.model.field.expression.FieldExpression;
import com.cronutils.model.field.expression.On;
import java.util.IntSummaryStatistics;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The values that one field of a cron expression allows. A starred field is one that begins with {@code *}. */
record CronValues(NavigableSet<Integer> values, int least, int most, boolean starred) {
    static CronValues of(FieldExpression expression, int least, int most, boolean starred) {
        return new CronValues(
                expand(expression, least, most).boxed().collect(Collectors.toCollection(TreeSet::new)),
                least,
                most,
                starred);
    }

    private static IntStream expand(FieldExpression expression, int least, int most) {
        if (expression instanceof And list) {
            return list.getExpressions().stream().flatMapToInt(part -> expand(part, least, most));
        }
        if (expression instanceof On one) {
            return IntStream.of(one.getTime().getValue());
        }
        if (expression instanceof Between range) {
            int from = (Integer) range.getFrom().getValue();
            int to = (Integer) range.getTo().getValue();
            if (from > to) {
                throw new IllegalArgumentException("the range " + from + "-" + to + " runs backwards");
            }
            return IntStream.rangeClosed(from, to);
        }
        if (expression instanceof Every stepped) {
            IntSummaryStatistics base =
                    expand(stepped.getExpression(), least, most).summaryStatistics();
            int last = stepped.getExpression() instanceof On ? most : base.getMax();
            return IntStream.iterate(
                    base.getMin(),
                    value -> value <= last,
                    value -> value + stepped.getPeriod().getValue());
        }
        return IntStream.rangeClosed(least, most);
    }

    boolean has(int value) {
        return values.contains(value);
    }

    boolean isAll() {
        return values.size() == most - least + 1;
    }

    /** The distance between the values, if they start at the least and go evenly round the whole field. */
    OptionalInt evenStep() {
        int span = most - least + 1;
        int step = span / values.size();
        boolean even = values.size() > 1
                && span % values.size() == 0
                && values.stream().allMatch(value -> (value - least) % step == 0);
        return even ? OptionalInt.of(step) : OptionalInt.empty();
    }

    boolean isOneRun() {
        return values.last() - values.first() + 1 == values.size();
    }
}
