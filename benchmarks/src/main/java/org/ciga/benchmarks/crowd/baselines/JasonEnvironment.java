package org.ciga.benchmarks.crowd.baselines;

import jason.asSyntax.ASSyntax;
import jason.asSyntax.Atom;
import jason.asSyntax.Literal;
import jason.environment.Environment;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.benchmarks.crowd.trial.Variant;

/**
 * Jason's own environment, whose percepts are replaced in each tick. An entity's literals are made when the tick first
 * needs them, and shared among the agents. Fetching them, and revising beliefs, is the agents' work and is not counted.
 */
final class JasonEnvironment implements Variant {
    private final Crowd crowd;
    private final Literals form;
    private final Grid grid;
    private final Environment environment = new Environment();
    private final Atom[] ids;
    private final Literal[] literals;
    private final boolean[] described;

    JasonEnvironment(Crowd crowd, Literals form) {
        this.crowd = crowd;
        this.form = form;
        grid = new Grid(crowd);
        ids = Arrays.stream(crowd.creatures())
                .map(creature -> ASSyntax.createAtom(creature.id))
                .toArray(Atom[]::new);
        literals = new Literal[ids.length * form.perEntity];
        described = new boolean[ids.length];
    }

    @Override
    public void sense() {
        grid.rebuild();
        Arrays.fill(described, false);
        for (int agent = 0; agent < crowd.scene().agents(); agent++) {
            String name = crowd.creatures()[agent].id;
            environment.clearPercepts(name);
            environment.addPercept(name, view(grid.search(agent)));
        }
    }

    private Literal[] view(int count) {
        int each = form.perEntity;
        Literal[] view = new Literal[count * each];
        for (int i = 0; i < count; i++) {
            int index = grid.found[i];
            if (!described[index]) {
                described[index] = true;
                form.describe(crowd.creatures()[index], ids[index], literals, index * each);
            }
            for (int j = 0; j < each; j++) {
                view[i * each + j] = literals[index * each + j];
            }
        }
        return view;
    }

    @Override
    public long prove() {
        return Proof.ofPlainSight(crowd)
                .check(agent -> environment.consultPercepts(crowd.creatures()[agent].id).stream()
                        .collect(Collectors.groupingBy(
                                literal -> literal.getTerm(0).toString()))
                        .values()
                        .stream()
                        .map(Literals::read)
                        .toList());
    }

    @Override
    public void close() {
        environment.stop();
    }
}
