package org.ciga.ontology.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.IriParts;

/** Turns class-path resources into paths, and keeps the jars open until it is closed. */
final class ClassPath implements AutoCloseable {
    /** Where a jar or a folder of the class path keeps the ontologies that others may import. */
    static final String SHARED_FOLDER = "META-INF/ciga/ontologies";

    private final Map<Path, FileSystem> jars = new LinkedHashMap<>();

    /** Goes through a path, not a connection, which for some {@code file:} and {@code jar:} URLs is a network one. */
    Path pathOf(URL resource) {
        String url = resource.toString();
        if (!resource.getProtocol().equals("jar")) {
            return localPath(url);
        }
        int cut = url.indexOf("!/");
        return jars.computeIfAbsent(localPath(url.substring("jar:".length(), cut)), ClassPath::open)
                .getPath(IriParts.unescaped(url.substring(cut + 1)));
    }

    /** Returns the shared folders: of the jars opened so far, of the thread's class loader, and of this library's. */
    List<Path> sharedFolders() {
        Set<Path> folders = new LinkedHashSet<>();
        jars.values().forEach(jar -> folders.add(jar.getPath("/" + SHARED_FOLDER)));
        Stream.of(Thread.currentThread().getContextClassLoader(), ClassPath.class.getClassLoader())
                .filter(Objects::nonNull)
                .flatMap(loader -> loader.resources(SHARED_FOLDER))
                .filter(url -> url.toString().matches("(jar:)?file:(/|///)[^/].*"))
                .forEach(url -> folders.add(pathOf(url)));
        return List.copyOf(folders);
    }

    @Override
    public void close() {
        try {
            for (FileSystem jar : jars.values()) {
                jar.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileSystem open(Path jar) {
        try {
            return FileSystems.newFileSystem(jar);
        } catch (IOException | ProviderNotFoundException e) {
            throw new UnreadableException("cannot open the jar " + jar + ": " + e);
        }
    }

    private static Path localPath(String url) {
        try {
            // Some class loaders leave spaces and brackets unescaped.
            URI uri = new URI(url.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D"));
            if (!"file".equals(uri.getScheme()) || uri.getAuthority() != null || uri.getPath() == null) {
                throw new UnreadableException("cannot load " + url + ": only local files and jars are read");
            }
            return Path.of(URI.create(uri.toASCIIString())).toAbsolutePath();
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw new UnreadableException("cannot load " + url + ": " + e.getMessage());
        }
    }
}
