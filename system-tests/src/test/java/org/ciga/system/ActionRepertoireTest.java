package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ciga.system.Acts.assertEnded;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.MismatchException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Weight;
import org.junit.jupiter.api.Test;

/** Which of the game's code performs a class of action, and what that code may ask of its call. */
class ActionRepertoireTest {
    private static final String ONTOLOGY = """
            @prefix : <urn:test#> . @prefix ciga: <urn:ciga:core#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
            :Runner rdfs:subClassOf ciga:Embodiment .
            :Move rdfs:subClassOf ciga:Action . :Run rdfs:subClassOf :Move . :Sprint rdfs:subClassOf :Run .
            :towards a owl:ObjectProperty ; rdfs:domain :Move ; rdfs:range :Runner .
            :Shouted rdfs:subClassOf ciga:Event .
            :words rdfs:domain :Shouted ; rdfs:range xsd:string ; ciga:list true .
            """;
    private static final Schema SCHEMA = Ontologies.parse(ONTOLOGY);

    private final List<String> performers = new ArrayList<>();

    private record Runner() {}

    private PhysicalBuilder game(Schema schema, String... actions) {
        PhysicalBuilder game = PhysicalInterface.builder(schema).bridge(Runner.class, "Runner", b -> {});
        for (String name : actions) {
            game.action(name, call -> Actions.instant(() -> performers.add(name)));
        }
        return game;
    }

    private static ActionPercept perform(PhysicalBuilder builder, String action) {
        try (PhysicalInterface game = builder.build()) {
            var outcome = game.embodiment(game.add(new Runner())).perform(Instruction.of(action));
            game.update(Rig.TICK);
            return outcome.toCompletableFuture().getNow(null);
        }
    }

    private ActionPercept run(Consumer<ActionCall> body) {
        return perform(game(SCHEMA).action("Run", call -> Actions.instant(() -> body.accept(call))), "Run");
    }

    private static Schema withResources(int count) {
        return Ontologies.parse(ONTOLOGY
                + IntStream.range(SCHEMA.resources().size(), count)
                        .mapToObj(limb -> ":Run ciga:needs \"limb" + limb + "\" .\n")
                        .collect(Collectors.joining()));
    }

    @Test
    void aClassWithNoCodeOfItsOwnTakesThatOfItsNearestAncestor() {
        perform(game(SCHEMA, "Move", "Run"), "Sprint");
        perform(game(SCHEMA, "Run", "Move"), "Sprint");

        assertThat(performers).containsExactly("Run", "Run");
    }

    @Test
    void aClassWithCodeOnlyBelowItIsRejectedWithTheNamesOfThose() {
        assertThat(assertEnded(perform(game(SCHEMA, "Run"), "Move"), ActionStatus.REJECTED, "not-implemented")
                        .message())
                .endsWith("it has [Run]");
    }

    @Test
    void anActionThatIsMissingOrGivenTwiceFailsTheBuild() {
        assertThatThrownBy(game(SCHEMA)::build)
                .isInstanceOf(MismatchException.class)
                .hasMessageContaining("the action Sprint")
                .hasMessageNotContaining("the action Move");
        assertThatThrownBy(game(SCHEMA, "Run", "Run")::build).hasMessageContainingAll("the action Run", "given twice");
    }

    @Test
    void anOntologyMayHaveSixtyFourBodyResources() {
        assertThat(perform(game(withResources(64), "Run"), "Run").succeeded()).isTrue();
        assertThatThrownBy(game(withResources(65), "Run")::build).hasMessageContaining("at most 64 body resources");
    }

    @Test
    void askingForAnOptionalEntityThatWasNotGivenSaysHowToTestForIt() {
        List<ActionCall> calls = new ArrayList<>();
        run(calls::add);

        assertThatThrownBy(() -> calls.get(0).entity("towards"))
                .isInstanceOf(NoSuchElementException.class)
                .hasMessageContainingAll("'towards' of Run", "has()");
    }

    @Test
    void aReportMayTakeTheWholeOfItsLimitAndNoMore() {
        String first = "x".repeat(1 << 16);
        long soFar = Weight.ofTerm(SCHEMA.concept("Shouted").term(Map.of("words", List.of(first, ""))));
        String rest = "y".repeat((int) (Limits.QUERY_WEIGHT - soFar) / 2);
        List<ActionCall> calls = new ArrayList<>();

        ActionPercept end = run(call -> {
            calls.add(call);
            call.report("Shouted", Map.of("words", List.of(first, rest)));
        });

        assertThat(end.reports()).hasSize(1);
        assertThatThrownBy(() -> calls.get(0).report("Shouted", Map.of("words", List.of(first, rest + "y"))))
                .hasMessageContaining("a report may take at most");
    }
}
