package org.ciga.ontology.internal.json;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.declared.SchemaDeclaration;
import org.ciga.ontology.internal.declared.UnreadableException;

/** Opens a compiled schema wherever it is. Every method throws {@link UnreadableException} if it cannot. */
public final class SchemaFiles {
    /** A file URL that names a host is fetched over the network. */
    private static final Pattern LOCAL = Pattern.compile("(jar:)?file:(?!//(?!/[^/]))");

    private SchemaFiles() {}

    public static SchemaDeclaration read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        } catch (NoSuchFileException e) {
            throw new UnreadableException("there is no such file");
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    public static SchemaDeclaration read(URL resource) {
        if (!LOCAL.matcher(resource.toString()).lookingAt()) {
            throw new UnreadableException("only local files and jars are read; give any other source as a stream");
        }
        try {
            URLConnection connection = resource.openConnection();
            // Or the jar would stay open.
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                return read(in);
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    public static SchemaDeclaration read(InputStream in) {
        try {
            return SchemaReader.readTree(JsonTree.parse(in));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static UnreadableException unreadable(IOException e) {
        return new UnreadableException("the schema cannot be read: " + e);
    }
}
