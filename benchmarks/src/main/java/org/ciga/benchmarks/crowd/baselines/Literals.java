package org.ciga.benchmarks.crowd.baselines;

import jason.asSyntax.ASSyntax;
import jason.asSyntax.Atom;
import jason.asSyntax.Literal;
import jason.asSyntax.NumberTermImpl;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Faction;
import org.ciga.benchmarks.crowd.trial.Percept;
import org.ciga.ontology.Vec3;

/** The two usual ways to put an entity to a Jason agent. The id comes first, so that unequal literals differ early. */
enum Literals {
    /** {@code entity(Id, X, Y, Z, Heading, Health, Warmth, Faction, Shouting)}. */
    PER_ENTITY(1) {
        @Override
        void describe(Creature it, Atom id, Literal[] into, int at) {
            into[at] = ASSyntax.createLiteral(
                    "entity",
                    id,
                    number(it.x),
                    number(it.y),
                    number(it.z),
                    number(it.heading),
                    number(it.health),
                    number(it.warmth),
                    atom(it.faction),
                    truth(it.shouting));
        }
    },
    /**  {@code position(Id, X, Y, Z)}, {@code heading(Id, Heading)} and so on. */
    PER_ATTRIBUTE(6) {
        @Override
        void describe(Creature it, Atom id, Literal[] into, int at) {

            into[at] = ASSyntax.createLiteral(Percept.POSITION, id, number(it.x), number(it.y), number(it.z));
            into[at + 1] = ASSyntax.createLiteral(Percept.HEADING, id, number(it.heading));
            into[at + 2] = ASSyntax.createLiteral(Percept.HEALTH, id, number(it.health));
            into[at + 3] = ASSyntax.createLiteral(Percept.WARMTH, id, number(it.warmth));
            into[at + 4] = ASSyntax.createLiteral(Percept.FACTION, id, atom(it.faction));
            into[at + 5] = ASSyntax.createLiteral(Percept.SHOUTING, id, truth(it.shouting));
        }
    };

    private static final Map<Faction, Atom> FACTIONS = Arrays.stream(Faction.values())
            .collect(Collectors.toMap(faction -> faction, faction -> ASSyntax.createAtom(faction.word())));

    final int perEntity;

    Literals(int perEntity) {
        this.perEntity = perEntity;
    }

    abstract void describe(Creature creature, Atom id, Literal[] into, int at);

    /** Reads one entity's literals back. In either form, the values follow the id in the same order. */
    static Percept read(List<Literal> literals) {
        List<String> values = literals.stream()
                .flatMap(literal -> literal.getTerms().stream().skip(1))
                .map(term -> term instanceof NumberTermImpl number ? Double.toString(number.solve()) : term.toString())
                .toList();
        return new Percept(
                literals.get(0).getTerm(0).toString(),
                Percept.attributes(
                        new Vec3(
                                Float.parseFloat(values.get(0)),
                                Float.parseFloat(values.get(1)),
                                Float.parseFloat(values.get(2))),
                        Float.parseFloat(values.get(3)),
                        Float.parseFloat(values.get(4)),
                        Float.parseFloat(values.get(5)),
                        values.get(6),
                        Boolean.parseBoolean(values.get(7))));
    }

    private static Atom atom(Faction faction) {
        return Objects.requireNonNull(FACTIONS.get(faction));
    }

    private static NumberTermImpl number(float value) {
        return new NumberTermImpl(value);
    }

    private static Literal truth(boolean value) {
        return value ? Literal.LTrue : Literal.LFalse;
    }
}
