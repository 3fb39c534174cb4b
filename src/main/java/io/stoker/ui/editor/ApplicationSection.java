package io.stoker.ui.editor;

import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.textfield.TextField;
import io.stoker.definition.JobDefinition;
import io.stoker.definition.Program;
import io.stoker.ui.kit.CodeEditor;
import io.stoker.ui.kit.Fields;
import io.stoker.ui.kit.Parts;
import java.util.List;
import java.util.Optional;

/** The code to run, and the image around it. */
final class ApplicationSection extends FormSection<ApplicationSection.Values> {
    private final PullSecretsField pullSecrets;
    private final ImageField image;
    private final RadioButtonGroup<Source> source = Fields.segmented(
            "Source of the program",
            List.of(Source.values()),
            choice -> choice == Source.FILE ? "A file" : "A script written here");
    private final TextField mainFile = Fields.code("Main application file", "");
    private final TextField mainClass = Fields.code("Main class", "org.apache.spark.examples.SparkPi");
    private final CodeEditor script = new CodeEditor("Python script", InlineScript.PATH);

    public enum Source {
        FILE,
        SCRIPT
    }

    public record Values(
            Program.Type type,
            List<String> pullSecrets,
            String image,
            Source source,
            String mainFile,
            String mainClass,
            String script) {
        boolean isJvm() {
            return type == Program.Type.JVM;
        }

        boolean isScript() {
            return !isJvm() && source == Source.SCRIPT;
        }
    }

    ApplicationSection(Offer offer) {
        super("Application", Values.class);
        RadioButtonGroup<Program.Type> type =
                Fields.segmented("Application type", List.of(Program.Type.values()), Program.Type::label);
        pullSecrets = new PullSecretsField(offer.registries());
        image = new ImageField(offer, pullSecrets.registry::getValue);
        type.addValueChangeListener(change -> {
            if (change.getOldValue() != null
                    && (mainFile.isEmpty() || mainFile.getValue().equals(Program.ON_CLASSPATH))) {
                mainFile.setValue(change.getValue() == Program.Type.JVM ? Program.ON_CLASSPATH : "");
            }
        });
        form.bind(type, "type");
        form.bind(pullSecrets, "pullSecrets");
        form.bindWord(image, "image");
        form.bind(source, "source");
        form.bindWord(mainFile, "mainFile");
        form.bindWord(mainClass, "mainClass");
        form.bind(script, "script");
        mainClass.setRequiredIndicatorVisible(true);
        add(
                Parts.row(type, source),
                Parts.box("fields", Parts.styled(pullSecrets.registry, "narrow"), image),
                image.tags,
                mainFile,
                mainClass,
                script,
                pullSecrets);
    }

    @Override
    Values valuesOf(JobDefinition job) {
        Program program = job.program();
        Optional<String> inline = InlineScript.of(job);
        return new Values(
                program.type(),
                program.imagePullSecrets(),
                program.image(),
                inline.isPresent() ? Source.SCRIPT : Source.FILE,
                inline.isPresent() ? "" : program.mainFile(),
                program.mainClass(),
                inline.orElse(InlineScript.STARTER));
    }

    @Override
    JobDefinition with(Values values, JobDefinition job) {
        String file = values.isJvm() && values.mainFile().isEmpty() ? Program.ON_CLASSPATH : values.mainFile();
        JobDefinition changed = job.with(new Program(
                values.type(), values.image(), values.pullSecrets(), file, values.isJvm() ? values.mainClass() : ""));
        return values.isScript() ? InlineScript.addTo(changed, values.script()) : changed;
    }

    @Override
    void arrange(Values values) {
        source.setVisible(!values.isJvm());
        script.setVisible(values.isScript());
        mainClass.setVisible(values.isJvm());
        mainFile.setVisible(!values.isScript());
        mainFile.setRequiredIndicatorVisible(!values.isJvm());
        mainFile.setPlaceholder(values.isJvm() ? Program.ON_CLASSPATH : "local:///app/job.py");
        mainFile.setHelperText(
                values.isJvm()
                        ? "A jar, or spark-internal if the classes are already on the image's classpath."
                        : "local:/// for a file in the image, or an address such as s3a:// or https://.");
    }

    @Override
    void locate(Places places) {
        places.add("template.image", image)
                .add("template.mainApplicationFile", mainFile)
                .add("template.mainClass", mainClass)
                .add("template.imagePullSecrets", pullSecrets.others);
    }
}
