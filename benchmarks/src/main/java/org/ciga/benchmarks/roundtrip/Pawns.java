package org.ciga.benchmarks.roundtrip;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.Instruction;

/** A game of bodies that perceive only themselves and can jump, and one TCP link to it. */
final class Pawns implements AutoCloseable {
    final PhysicalInterface game;
    final CognitiveInterface link;
    /** Confined to the thread that updates. */
    long jumps;

    private static final class Pawn {
        Vec3 place = Vec3.ZERO;
    }

    Pawns(int count, Clock clock) {
        game = PhysicalInterface.builder(Ontologies.load(Pawns.class.getResource("pawns.ttl")))
                .bridge(
                        Pawn.class,
                        "Pawn",
                        bridge ->
                                bridge.position((pawn, out) -> out.set(pawn.place.x(), pawn.place.y(), pawn.place.z())))
                .action(
                        "Jump",
                        call -> Actions.instant(() -> {
                            call.actor(Pawn.class).place = call.vector("destination");
                            jumps++;
                        }))
                .clock(clock)
                .listen(0)
                .build();
        for (int i = 0; i < count; i++) {
            game.add(new Pawn(), id(i));
        }
        try {
            link = CognitiveInterface.connect(
                    game.address().getHostString(), game.address().getPort());
        } catch (IOException e) {
            game.close();
            throw new UncheckedIOException(e);
        }
    }

    static String id(int index) {
        return "p" + index;
    }

    static ActionHandle jump(Body body, Vec3 destination) {
        return body.act(Instruction.of("Jump").with("destination", destination));
    }

    @Override
    public void close() {
        link.close();
        game.close();
    }
}
