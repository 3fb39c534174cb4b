package io.stoker.definition;

import java.util.List;

/** The code to run, and the image around it. An empty image means the installation's default. A Scala script runs in place of the main class. */
public record Program(
        Type type, String image, List<String> imagePullSecrets, String mainFile, String mainClass, String script) {
    /** The main file of a JVM job whose classes are already on the classpath. */
    public static final String ON_CLASSPATH = "spark-internal";

    /** The language of the main file. */
    public enum Type {
        PYTHON("Python"),
        JVM("JVM");

        private final String label;

        Type(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public Program withMainFile(String other) {
        return new Program(type, image, imagePullSecrets, other, mainClass, script);
    }

    public Program withImage(String other, List<String> pullSecrets) {
        return new Program(type, other, pullSecrets, mainFile, mainClass, script);
    }

    public boolean hasScript() {
        return !script.isEmpty();
    }
}
