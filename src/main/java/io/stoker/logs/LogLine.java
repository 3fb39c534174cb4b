package io.stoker.logs;

import java.time.Instant;
import java.util.regex.Pattern;

/** A stored line. Lines are numbered from 1; the line that stands for those dropped at the cap has the number 0. */
public record LogLine(long number, Instant time, String text) {
    private static final Pattern ERROR = Pattern.compile(
            "^(\\S+ \\S+ )?(ERROR|FATAL)\\b|\"level\":\"(ERROR|FATAL)\"|^(Traceback \\(most recent call last\\)|Exception in thread |Error: |Caused by: |[\\w.$]{0,200}(Exception|Error)(: |$))");
    private static final Pattern WARNING = Pattern.compile("^(\\S+ \\S+ )?WARN(ING)?\\b|\"level\":\"WARN\"");
    private static final int HEAD = 300;

    public boolean isError() {
        return isError(text);
    }

    public boolean isWarning() {
        return WARNING.matcher(text).region(0, Math.min(text.length(), HEAD)).find();
    }

    static boolean isError(String text) {
        return ERROR.matcher(text).region(0, Math.min(text.length(), HEAD)).find();
    }
}
