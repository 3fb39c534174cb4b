package io.stoker.file;

import static java.util.Comparator.comparing;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;

/** Finds the classes that can start a job, by reading a jar's bytes. Nothing in it is loaded. */
final class MainClasses {
    private static final int MOST = 50;
    private static final int LARGEST_ENTRY = 2 << 20;
    /** A jar that unpacks to more than this is read no further. */
    private static final long MOST_UNPACKED = 1L << 30;

    private static final Pattern LIBRARY = Pattern.compile(
            "(scala|javax?|jakarta|kotlin|shaded|org\\.(apache(?!\\.spark\\.examples)|antlr|codehaus|eclipse|glassfish|postgresql|slf4j|h2|bouncycastle)|com\\.(google|fasterxml|amazonaws|sun|ibm)|io\\.netty|software\\.amazon)\\..*");

    private MainClasses() {}

    /** The manifest's own comes first, and those of well-known libraries last. */
    static List<String> in(InputStream jar) throws IOException {
        List<String> declared = new ArrayList<>();
        NavigableSet<String> found = new TreeSet<>(
                comparing((String name) -> LIBRARY.matcher(name).matches()).thenComparing(Comparator.naturalOrder()));
        ZipInputStream entries = new ZipInputStream(new BufferedInputStream(jar, 65_536));
        long unpacked = 0;
        for (ZipEntry entry = entries.getNextEntry();
                entry != null;
                entry = unpacked < MOST_UNPACKED ? entries.getNextEntry() : null) {
            byte[] bytes = entries.readNBytes(LARGEST_ENTRY);
            unpacked +=
                    1000 + bytes.length + (bytes.length < LARGEST_ENTRY ? 0 : entries.skip(MOST_UNPACKED - unpacked));
            if (entry.getName().equalsIgnoreCase(JarFile.MANIFEST_NAME)) {
                Optional.ofNullable(new Manifest(new ByteArrayInputStream(bytes))
                                .getMainAttributes()
                                .getValue(Attributes.Name.MAIN_CLASS))
                        .ifPresent(name -> declared.add(name.strip()));
            } else if (entry.getName().endsWith(".class") && found.size() < 10_000) {
                withMainMethod(bytes).ifPresent(found::add);
            }
        }
        return Stream.concat(declared.stream(), found.stream())
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static Optional<String> withMainMethod(byte[] classFile) {
        AtomicBoolean hasMain = new AtomicBoolean();
        try {
            ClassReader reader = new ClassReader(classFile);
            reader.accept(
                    new ClassVisitor(Opcodes.ASM9) {
                        @Override
                        public @Nullable MethodVisitor visitMethod(
                                int access,
                                String name,
                                String descriptor,
                                @Nullable String signature,
                                String @Nullable [] exceptions) {
                            hasMain.compareAndSet(
                                    false,
                                    name.equals("main")
                                            && descriptor.equals("([Ljava/lang/String;)V")
                                            && Modifier.isStatic(access)
                                            && Modifier.isPublic(access));
                            return null;
                        }
                    },
                    ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
            return Optional.of(reader.getClassName().replace('/', '.')).filter(name -> hasMain.get());
        } catch (RuntimeException noClassFile) {
            return Optional.empty();
        }
    }
}
