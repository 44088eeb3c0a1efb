package org.ciga.ontology;

import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ciga.ontology.internal.declared.Hierarchy;
import org.ciga.ontology.internal.declared.PropertyDeclaration;
import org.ciga.ontology.internal.declared.SchemaDeclaration;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.json.SchemaFiles;
import org.ciga.ontology.internal.json.SchemaReader;
import org.ciga.ontology.internal.json.SchemaWriter;
import org.ciga.ontology.internal.naming.Names;

/**
 * A compiled ontology: the contract between a game and its minds. Get one from {@link Ontologies}, or from a
 * schema file with {@link #read(Path)}. Immutable, and safe to share between threads.
 */
public final class Schema {
    private final SchemaDeclaration declared;
    private final Hierarchy hierarchy;
    private final List<Concept> concepts;
    private final Names<Concept> conceptsByName;
    private final Links links;

    /** Links a declaration whose names all resolve. If it reports an error, the schema must not be handed out. */
    Schema(SchemaDeclaration declared, BiConsumer<Concept, String> errors) {
        this.declared = declared;
        hierarchy = declared.hierarchy();
        Names<PropertyDeclaration> properties = new Names<>(declared.properties(), PropertyDeclaration::term);
        concepts = IntStream.range(0, declared.classes().size())
                .mapToObj(index -> new Concept(this, index, declared.classes().get(index), properties))
                .toList();
        conceptsByName = new Names<>(concepts, concept -> concept.declared().term());
        conceptsByName.hiddenIris().forEach(fault -> errors.accept(concepts.get(0), fault));
        properties.hiddenIris().forEach(fault -> errors.accept(concepts.get(0), fault));
        CoreAttributes.check(concepts, properties, errors);
        links = new Links(this, conceptsByName, errors);
    }

    /**
     * Reads what {@link #toJson()} wrote. It needs no OWL parser on the class path.
     *
     * @throws OntologyException if the text is no schema of a version that this library reads
     */
    public static Schema fromJson(String json) {
        return link("", () -> SchemaReader.read(json));
    }

    /**
     * Reads a schema file, which {@code ciga compile} makes. It needs no OWL parser on the class path.
     *
     * @throws OntologyException if the file is missing, damaged, or of a newer version than this library reads
     */
    public static Schema read(Path file) {
        return link(file.toString(), () -> SchemaFiles.read(file));
    }

    /** Does as {@link #read(Path)} does with what {@link Class#getResource} found, in a folder or in a jar. */
    public static Schema read(URL classPathResource) {
        Objects.requireNonNull(classPathResource, "the URL is null: is the schema file on the class path?");
        return link(classPathResource.toString(), () -> SchemaFiles.read(classPathResource));
    }

    /** Does as {@link #read(Path)} does with the rest of a stream, which it leaves open. */
    public static Schema read(InputStream in) {
        Objects.requireNonNull(in, "the stream is null: is the schema file on the class path?");
        return link("", () -> SchemaFiles.read(in));
    }

    private static Schema link(String source, Supplier<SchemaDeclaration> reader) {
        List<String> errors;
        try {
            return link(reader.get());
        } catch (UnreadableException e) {
            errors = e.problems();
        } catch (OntologyException e) {
            errors = e.errors();
        }
        throw new OntologyException(errors.stream()
                .map(error -> source.isEmpty() ? error : source + ": " + error)
                .toList());
    }

    static Schema link(SchemaDeclaration declared) {
        List<String> errors = new ArrayList<>();
        Schema schema = new Schema(declared, (concept, error) -> errors.add(error));
        if (!errors.isEmpty()) {
            throw new OntologyException(errors);
        }
        return schema;
    }

    /** Returns every named class, under a root of the core vocabulary or not: the core's, then the others by name. */
    public List<Concept> concepts() {
        return concepts;
    }

    /**
     * Returns a class by short name, {@code prefix:name} or IRI.
     *
     * @throws IllegalArgumentException if the name is ambiguous or unknown, with the nearest if it looks like a typo
     */
    public Concept concept(String name) {
        Concept concept = conceptsByName.find(name);
        if (concept == null) {
            throw new IllegalArgumentException(conceptsByName.whyMissing("class", name, any -> true));
        }
        return concept;
    }

    /** Does as {@link #concept(String)} does, but accepts and suggests only classes of one kind. */
    public Concept concept(String name, Concept.Kind kind) {
        Concept concept = conceptsByName.find(name);
        if (concept == null) {
            throw new IllegalArgumentException(
                    conceptsByName.whyMissing(noun(kind), name, other -> other.kind() == kind));
        }
        if (concept.kind() != kind) {
            throw new IllegalArgumentException(
                    "'" + name + "' is " + inWords(concept.kind()) + ", not " + inWords(kind));
        }
        return concept;
    }

    /** Returns a class by short name, {@code prefix:name} or IRI, or nothing if the name is unknown or ambiguous. */
    public Optional<Concept> findConcept(String name) {
        return Optional.ofNullable(conceptsByName.find(name));
    }

    /**
     * Compiles a condition such as {@code Fire and size > 0.5 and distance < 10}. The text has at most 16,384
     * characters and nests at most 64 deep. Blank text matches everything.
     *
     * @throws IllegalArgumentException naming the column of a fault in syntax, names or types
     */
    public Condition condition(String text) {
        return links.condition(text);
    }

    /** Returns the senses: visual, auditory, tactile and self, then the ontology's own. At most 32. */
    public List<String> senses() {
        return declared.senses();
    }

    /** Returns the body resources: legs, hands and voice, then the ontology's own. */
    public List<String> resources() {
        return declared.resources();
    }

    /** Returns what the compiler did not understand or could not find, each with its place. JSON holds none. */
    public List<String> warnings() {
        return declared.warnings();
    }

    /** Returns the whole schema as one line of JSON, the same on every run. */
    public String toJson() {
        return SchemaWriter.write(declared);
    }

    /**
     * Returns what a mind written against this schema would miss in the game's, in a sentence each. What the game adds
     * is no difference, unless it is a required argument or makes one of the mind's names ambiguous.
     */
    public List<String> mismatchesWith(Schema game) {
        return Differences.between(this, game).stream()
                .filter(Findings.Finding::keepsMindsOut)
                .map(finding -> "In the game, " + finding.text() + ".")
                .toList();
    }

    /**
     * Returns every way in which a newer schema differs from this one, with whom it breaks. This is stricter than
     * {@link #mismatchesWith}: a mind that may perceive values that it never knew of counts as broken too.
     */
    public List<Difference> differencesIn(Schema newer) {
        return Differences.between(this, newer).stream()
                .map(Findings.Finding::difference)
                .toList();
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    Links links() {
        return links;
    }

    int maskOf(List<String> senses) {
        return senses.stream().mapToInt(sense -> 1 << senses().indexOf(sense)).reduce(0, (a, b) -> a | b);
    }

    List<String> sensesIn(int mask) {
        return IntStream.range(0, senses().size())
                .filter(bit -> (mask & (1 << bit)) != 0)
                .mapToObj(senses()::get)
                .toList();
    }

    void requireOwn(Concept concept) {
        if (concept.schema() != this) {
            throw new IllegalArgumentException(
                    "class " + concept + " belongs to another Schema instance; look it up in this one by its IRI");
        }
    }

    static String inWords(Concept.Kind kind) {
        return (kind == Concept.Kind.OTHER || kind == Concept.Kind.QUERY ? "a " : "an ") + noun(kind);
    }

    static String noun(Concept.Kind kind) {
        return switch (kind) {
            case OBJECT -> "object class";
            case EVENT -> "event";
            case ACTION -> "action";
            case QUERY -> "query";
            case ANSWER -> "answer";
            case OTHER -> "class under no CIGA root";
        };
    }
}
