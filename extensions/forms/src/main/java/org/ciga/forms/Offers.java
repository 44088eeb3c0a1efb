package org.ciga.forms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Entity;

/** The entities by which minds know the forms on offer. */
final class Offers {
    final List<Entity> entities = new ArrayList<>();
    private final Map<Form, List<String>> capabilities = new HashMap<>();

    void describe(PhysicalBuilder game) {
        game.bridge(
                Form.class,
                Terms.iri("PossibleForm"),
                b -> b.announcesChanges()
                        .text(Terms.iri("formName"), Form::name)
                        .text(Terms.iri("formGroup"), Form::group)
                        .list(Terms.iri("capabilities"), form -> capabilities.getOrDefault(form, List.of()))
                        .list(Terms.iri("partGroups"), form -> form.partGroups));
    }

    void withdraw(PhysicalInterface game) {
        List.copyOf(entities).forEach(game::remove);
        entities.clear();
    }

    /** Offers the library's forms, unless they are on offer. A new world removes them with all else. */
    void show(Avatar anyBody) {
        if (entities.isEmpty() || entities.get(0).isRemoved()) {
            entities.clear();
            capabilities.clear();
            for (Form form : anyBody.forms.library().forms()) {
                capabilities.put(form, promisedBy(form, anyBody));
                entities.add(anyBody.forms
                        .game()
                        .prepare(form)
                        .as(Terms.iri("PossibleForm"))
                        .add());
            }
        }
    }

    /** What a body could act on once it had the form. A part may count on the rest of the body for what it lacks. */
    private static List<String> promisedBy(Form form, Avatar anyBody) {
        Schema schema = anyBody.forms.game().schema();
        Gifts gifts = anyBody.forms.gifts();
        Part root = Part.rootOf(anyBody, form);
        Gifts.Gift gift = gifts.of(root.tree());
        List<String> actions = schema.concepts().stream()
                .filter(each -> each.kind() == Concept.Kind.ACTION)
                .map(Concept::name)
                .toList();
        Readiness readiness = form.group().isEmpty()
                ? new Readiness(schema, gifts.actions(actions, gift), gifts.resources(schema.resources(), gift))
                : new Readiness(schema, Set.copyOf(actions), Set.copyOf(schema.resources()));
        readiness.assess(root);
        return root.tree()
                .flatMap(part -> part.capabilities().stream())
                .distinct()
                .toList();
    }
}
