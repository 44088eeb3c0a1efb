package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.ActionPercept;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LargeMessagesTest {
    private static final int CROWD = 60;
    private static final String LONG_TEXT = "é".repeat(30_000);

    private static void addWordyCrowd(PhysicalInterface game) {
        game.add(new Town.Person(0, 0), "a");
        for (int i = 0; i < CROWD; i++) {
            Town.Person person = new Town.Person(3, i / 10.0);
            person.animation = i + LONG_TEXT;
            game.add(person, "p" + i);
        }
    }

    @OnEveryLink
    void aTickLargerThanTheMessageLimitArrivesWhole(Link link) {
        try (Rig rig = new Rig(link, Town.game())) {
            addWordyCrowd(rig.game);
            Rig.Puppet a = rig.embody("a");
            rig.tick();

            assertThat(a.last().objects()).hasSize(CROWD + 1);
            for (int i = 0; i < CROWD; i++) {
                assertThat(a.view().object("p" + i).orElseThrow().text("animation"))
                        .isEqualTo(i + LONG_TEXT);
            }
        }
    }

    @Test
    void inJsonItComesInPartsUnderTheLimitWithMoreOnAllButTheLast() throws IOException {
        try (PhysicalInterface game =
                Town.game().clock(Clock.lockStep()).listen(0).build()) {
            addWordyCrowd(game);
            try (RawClient client = RawClient.holding(game, "a")) {
                List<JsonNode> parts = new ArrayList<>(List.of(client.tick(game, "a")));
                while (parts.get(parts.size() - 1).path("more").asBoolean()) {
                    parts.add(client.read());
                }

                assertThat(parts).hasSize(4).allMatch(part -> part.path("tick").asInt() == 1);
                assertThat(parts).filteredOn(part -> part.has("turn")).containsExactly(parts.get(3));
                assertThat(parts.stream()
                                .mapToInt(part -> part.path("objects").size())
                                .sum())
                        .isEqualTo(CROWD + 1);
                assertThat(client.longestLine).isLessThanOrEqualTo(1 << 20);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BINARY", "JSON"})
    void aRequestLargerThanTheLimitIsRefusedOnTheMindsSideAndTheLinkStays(Link link) {
        Schema schema = Ontologies.parse("""
                @prefix : <urn:test#> . @prefix ciga: <urn:ciga:core#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
                @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
                :Recite a owl:Class ; rdfs:subClassOf ciga:Action .
                :lines a owl:DatatypeProperty ; rdfs:domain :Recite ; rdfs:range xsd:string ; ciga:list true .
                """);
        PhysicalBuilder builder = PhysicalInterface.builder(schema)
                .bridge(String.class, "Embodiment", b -> {})
                .action("Recite", call -> Actions.lasting(0));
        try (Rig rig = new Rig(link, builder)) {
            rig.add("poet", "a");
            Rig.Puppet a = rig.embody("a");

            ActionPercept epic = a.body.act("Recite", Map.of("lines", Collections.nCopies(20, LONG_TEXT)))
                    .feedback();
            assertThat(a.body.poll().actions()).containsExactly(epic);
            ActionPercept verse = rig.finish(a.body.act("Recite", Map.of("lines", Collections.nCopies(10, LONG_TEXT))));

            assertThat(epic.cause().orElseThrow().code()).isEqualTo("too-large");
            assertThat(verse.succeeded()).isTrue();
        }
    }
}
