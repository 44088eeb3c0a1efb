package org.ciga.ontology.internal.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.IriParts;
import org.ciga.ontology.internal.parsing.SafeXml;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Note;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * The {@code catalog-v001.xml} in which Protégé notes the file of each import. The JDK's own catalog reader would follow
 * a {@code nextCatalog} onto the network.
 */
final class Catalog extends DefaultHandler {
    static final String FILE = "catalog-v001.xml";

    private final Map<String, List<String>> addresses = new HashMap<>();
    private final Deque<String> bases = new ArrayDeque<>(List.of(""));
    private final Path folder;

    private Catalog(Path folder) {
        this.folder = folder;
    }

    /** Reads the folder's catalog, if it has one. What comes before a fault still counts. */
    static Catalog of(Path folder, Consumer<Note> warnings) {
        Catalog catalog = new Catalog(folder);
        if (Files.isRegularFile(folder.resolve(FILE))) {
            try {
                SafeXml.parse(TextFiles.read(folder.resolve(FILE)).replaceFirst("^\uFEFF", ""), catalog);
            } catch (SAXException | UnreadableException e) {
                long line = e instanceof SAXParseException at ? at.getLineNumber() : 0;
                warnings.accept(new Note(
                        new Location(FILE, line),
                        "the catalog cannot be read; delete it, and Protégé writes a new one (" + e.getMessage()
                                + ")"));
            }
        }
        return catalog;
    }

    /** Returns the local files that it names for an IRI and that exist. */
    Stream<Path> filesFor(String iri) {
        return addresses.getOrDefault(iri, List.of()).stream().flatMap(address -> fileAt(address).stream());
    }

    @Override
    public void startElement(String namespace, String element, String qualifiedName, Attributes attributes) {
        String ownBase = attributes.getValue("xml:base");
        String base = ownBase == null ? bases.getFirst() : against(bases.getFirst(), ownBase);
        bases.push(base);
        String iri = attributes.getValue("name");
        String address = attributes.getValue("uri");
        if (element.equals("uri") && iri != null && address != null) {
            addresses.computeIfAbsent(iri, any -> new ArrayList<>()).add(against(base, address));
        }
    }

    @Override
    public void endElement(String namespace, String element, String qualifiedName) {
        bases.pop();
    }

    private static String against(String base, String address) {
        return address.matches("(/|\\w+:).*") ? address : base.substring(0, base.lastIndexOf('/') + 1) + address;
    }

    private Optional<Path> fileAt(String address) {
        String path = IriParts.unescaped(address).replace('\\', '/').replaceFirst("^file:(//(?=/))?", "");
        // Two slashes begin the name of another machine, and a scheme is longer than a drive's letter.
        return path.matches("(?s)(//|\\w{2,}:).*")
                ? Optional.empty()
                : Folder.fileIn(folder, path.replaceFirst("^/(?=\\w:)", ""));
    }
}
