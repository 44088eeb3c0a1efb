package org.ciga.generator;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** The real compiler, at its strictest. Class files go beside the sources. */
final class Javac {
    static final String CLASS_PATH = System.getProperty("java.class.path");

    private Javac() {}

    /** Every error and warning for the sources under a folder. */
    static List<Diagnostic<? extends JavaFileObject>> complaints(Path folder, String classPath) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = List.of(
                "-proc:none", "-Xlint:all,-path", "-Xdoclint:all,-missing", "-d", folder.toString(), "-cp", classPath);
        try (var files = compiler.getStandardFileManager(diagnostics, null, US_ASCII)) {
            compiler.getTask(
                            null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources(folder)))
                    .call();
        }
        return diagnostics.getDiagnostics();
    }

    static URLClassLoader load(Path folder) throws IOException {
        assertThat(complaints(folder, CLASS_PATH)).isEmpty();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Javac.class.getClassLoader());
    }

    static List<Path> sources(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }

    /** The class path without the jar or the folder that holds a class. */
    static String classPathWithout(Class<?> type) throws Exception {
        Path home =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<String> entries = Arrays.asList(CLASS_PATH.split(File.pathSeparator));
        assertThat(entries).contains(home.toString());
        return entries.stream().filter(entry -> !Path.of(entry).equals(home)).collect(joining(File.pathSeparator));
    }
}
