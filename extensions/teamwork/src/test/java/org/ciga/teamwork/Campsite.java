package org.ciga.teamwork;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.ciga.inventory.Exchanges;
import org.ciga.inventory.Inventory;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Instruction;
import org.ciga.radio.Radio;

/** A game in which campers talk, trade and work. Each starts with 100 in money and two tools, and has room for four. */
final class Campsite {
    static final Schema SCHEMA = Ontologies.load(Campsite.class.getResource("/camp.ttl"));
    static final long PURSE = 100;

    record Tool(String id) {}

    static final class Camper {
        final String id;
        double x;

        Camper(String id) {
            this.id = id;
        }
    }

    final Inventory<Camper, Tool> inventory = new Inventory<>(Camper.class, Tool.class, (tool, point) -> {});
    final Exchanges<Camper> exchanges = new Exchanges<>(inventory);
    final List<Tool> tools = new ArrayList<>();
    final Set<String> choresDone = new TreeSet<>();
    final Radio radio;
    final PhysicalBuilder builder;
    long moneyOfTheDead;
    PhysicalInterface game;
    private final Random weather;

    Campsite(double loss, long seed) {
        weather = new Random(seed);
        radio = new Radio(100).losing(loss, seed);
        inventory.room((camper, tool) -> inventory.heldBy(camper).size() < 4);
        exchanges.onMoneyLeft((camper, money) -> moneyOfTheDead += money);
        builder = PhysicalInterface.builder(SCHEMA)
                .bridge(
                        Camper.class,
                        "Camper",
                        b -> b.position((camper, out) -> out.set(camper.x, 0, 0))
                                .sensors(Sensors.hearing(10), radio.receiver()))
                .bridge(Tool.class, "Tool", b -> b.position((tool, out) -> out.set(0, 0, 0)))
                .action("Say", call -> Actions.lasting(0.2))
                .action("Crackle", this::crackle)
                .action("Work", call -> Actions.instant(() -> choresDone.add(call.text("chore"))));
        builder.install(radio).install(inventory).install(exchanges);
    }

    /** Most take up to half a second, and a tenth up to six. A quarter are sent again. */
    private Action crackle(ActionCall call) {
        if (weather.nextInt(4) == 0) {
            game.embodiment(call.actor().handle())
                    .perform(Instruction.of("Crackle").intent(call.intent().orElseThrow()));
        }
        return Actions.lasting(weather.nextDouble() * (weather.nextInt(10) == 0 ? 6 : 0.5));
    }

    void populate(PhysicalInterface built, List<String> ids) {
        game = built;
        for (String id : ids) {
            Camper camper = new Camper(id);
            game.add(camper, id);
            exchanges.setMoney(camper, PURSE);
            for (String kind : List.of("axe", "pan")) {
                Tool tool = new Tool(id + "-" + kind);
                tools.add(tool);
                game.add(tool, tool.id());
                inventory.give(tool, camper);
            }
        }
    }

    Camper camper(String id) {
        return game.entityWithId(id).orElseThrow().handle(Camper.class);
    }

    long moneyOf(String id) {
        return exchanges.moneyOf(camper(id));
    }

    List<String> toolsOf(String id) {
        return inventory.heldBy(camper(id)).stream().map(Tool::id).toList();
    }
}
