package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Map;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensors;

/** An ontology as WebProtégé exports it: its IRIs are ids, and its names are labels in any script. */
class LabelledNamesTest {
    private static final Schema SCHEMA = Ontologies.parse("""
            Prefix: : <urn:test:inn#>
            Prefix: ciga: <urn:ciga:core#>
            Ontology: <urn:test:inn>
            Class: ID_0001 Annotations: rdfs:label "Inn keeper" SubClassOf: ciga:Embodiment
            Class: ID_0002 Annotations: rdfs:label "引き戸"@ja SubClassOf: ciga:Object
            DataProperty: ID_0003 Annotations: rdfs:label "état actuel"@fr Domain: ID_0002 Range: {"fermée", "открыта"}
            Class: ID_0004
                Annotations: rdfs:label "बंद दरवाज़ा"@hi, ciga:affords :ID_0005
                EquivalentTo: ID_0002 and ID_0003 value "fermée"
            Class: ID_0005 Annotations: rdfs:label "Slide open" SubClassOf: ciga:Action, ID_0006 some ID_0004
            ObjectProperty: ID_0006 Annotations: rdfs:label "die Tür"@de
            """);

    private static final class Keeper {}

    private static final class Door {
        String state = decomposed("fermée");
    }

    private static String decomposed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD);
    }

    private static PhysicalBuilder inn() {
        return PhysicalInterface.builder(SCHEMA)
                .bridge(
                        Keeper.class,
                        "Inn keeper",
                        b -> b.position((keeper, out) -> out.set(0, 0, 0)).sensors(Sensors.sight(20)))
                .bridge(
                        Door.class,
                        "引き戸",
                        b -> b.position((door, out) -> out.set(0, 0, 2))
                                .choice(decomposed("état actuel"), door -> door.state))
                .action("Slide open", call -> seconds -> {
                    call.entity(decomposed("die Tür"), Door.class).state = "открыта";
                    return Step.done();
                });
    }

    @OnEveryLink
    void labelsServeInBridgesConditionsAndActionsInEitherUnicodeForm(Link link) {
        try (Rig rig = new Rig(link, inn())) {
            rig.add(new Keeper(), "keeper");
            rig.add(new Door(), "door");
            Rig.Puppet keeper = rig.embody("keeper");
            keeper.body.subscribe(decomposed("引き戸 and (`बंद दरवाज़ा` or `état actuel` = открыта)"));
            rig.tick(2);

            PerceivedObject door = keeper.view().affording("Slide open").get(0);
            assertThat(door.text("état actuel")).isEqualTo("fermée");
            assertThat(rig.finish(keeper.body.act("Slide open", Map.of(decomposed("die Tür"), door)))
                            .succeeded())
                    .isTrue();
            rig.tick();

            assertThat(keeper.view().object("door").orElseThrow().text(decomposed("état actuel")))
                    .isEqualTo("открыта");
            assertThat(keeper.view().affording("Slide open")).isEmpty();
            assertThat(rig.faults).isEmpty();
        }
    }
}
