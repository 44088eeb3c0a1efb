package org.ciga.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Set;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;

/** The ontologies of these tests. */
final class Samples {
    static final Set<Side> BOTH = Set.of(Side.GAME, Side.MIND);
    static final String FARM_TEXT = resource("/farm.ttl");
    static final Schema FARM = Ontologies.parse(FARM_TEXT);

    private Samples() {}

    /** An ontology of these statements, with the farm's prefixes. */
    static Schema of(String turtle) {
        return Ontologies.parse(FARM_TEXT.substring(0, FARM_TEXT.indexOf(":Farmer")) + turtle);
    }

    static String resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
