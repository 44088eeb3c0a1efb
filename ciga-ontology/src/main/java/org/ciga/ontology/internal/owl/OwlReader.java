package org.ciga.ontology.internal.owl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Objects;
import org.ciga.ontology.internal.declared.Draft;
import org.ciga.ontology.internal.declared.UnreadableException;

/** The way in to this package. Its methods throw {@link UnreadableException} if the input cannot be parsed at all. */
public final class OwlReader {
    private static final String CORE_FILE = "core.ttl";

    private OwlReader() {}

    public static Draft read(Path file) {
        return compile(RdfParser.parse(file), Imports.siblingsOf(file));
    }

    public static Draft read(URL resource) {
        String url = resource.toString();
        if (!resource.getProtocol().equals("jar")) {
            return read(localPath(url));
        }
        int cut = url.indexOf("!/");
        try (FileSystem jar = FileSystems.newFileSystem(localPath(url.substring("jar:".length(), cut)))) {
            return read(jar.getPath(toUri("file:" + url.substring(cut + 1)).getPath()));
        } catch (IOException | ProviderNotFoundException e) {
            throw new UnreadableException("cannot open the jar of " + url + ": " + e);
        }
    }

    public static Draft parse(String text) {
        return compile(RdfParser.parse(text, "ontology"), List.of());
    }

    private static Draft compile(Document entry, List<Path> siblings) {
        Report report = new Report();
        Document core = core();
        List<Document> documents = new Imports(siblings).closure(List.of(core, entry), report);
        documents.forEach(document -> document.remarks().forEach(note -> report.warn(note.location(), note.text())));
        Graph graph = new Graph(documents);
        CoreSpelling.check(core, graph, report);
        return new OwlCompiler(graph, new Naming(documents), report).compile();
    }

    private static Document core() {
        try (InputStream in = OwlReader.class.getResourceAsStream(CORE_FILE)) {
            Objects.requireNonNull(in, CORE_FILE + " is missing from the ciga-ontology jar");
            return RdfParser.parse(TextFiles.read(in, CORE_FILE), CORE_FILE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Goes through a path, not a connection, which for some {@code file:} and {@code jar:} URLs is a network one. */
    private static Path localPath(String url) {
        URI uri = toUri(url);
        if (!"file".equals(uri.getScheme()) || uri.getAuthority() != null || uri.getPath() == null) {
            throw new UnreadableException("cannot load " + url + ": only local files and jars are read");
        }
        return Path.of(URI.create(uri.toASCIIString())).toAbsolutePath();
    }

    private static URI toUri(String url) {
        try {
            // Some class loaders leave spaces unescaped.
            return new URI(url.replace(" ", "%20"));
        } catch (URISyntaxException e) {
            throw new UnreadableException("cannot load " + url + ": " + e.getReason());
        }
    }
}
