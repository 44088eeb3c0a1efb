package org.ciga.examples.museum.bridge;

import com.jme3.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.ciga.examples.museum.game.Museum;
import org.ciga.forms.FormLibrary;
import org.ciga.forms.Forms;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Step;

/** What the curator can choose, and has chosen. It is the curator's body too, and has no place. */
public final class Office {
    public static final String WINDOW = "window";
    public static final String TEXT = "text";

    final List<String> formsShown = new ArrayList<>();
    private final Museum museum;
    private final Map<String, FormLibrary> libraries;
    private final Story story;
    private List<String> displays;
    private String display = "";

    Office(Museum museum, Map<String, FormLibrary> libraries, List<String> displays, Story story) {
        this.museum = museum;
        this.libraries = libraries;
        this.displays = displays;
        this.story = story;
    }

    void describe(PhysicalBuilder game, Forms<Node> forms) {
        List<String> libraryNames = List.copyOf(libraries.keySet());
        game.bridge(Office.class, "Curator", b -> {})
                .bridge(
                        Museum.class,
                        "Museum",
                        b -> b.choice("weather", Museum::weather)
                                .text("worldName", Museum::world)
                                .list("worlds", any -> Museum.WORLDS)
                                .list("libraries", any -> libraryNames)
                                .list("displays", any -> displays)
                                .list("inputDevices", any -> display.equals(WINDOW) ? List.of("keyboard") : List.of())
                                .list("formsShown", any -> formsShown))
                .action(
                        "ChooseLibrary",
                        call -> choosing(
                                call,
                                "library",
                                libraryNames,
                                name -> forms.useLibrary(Objects.requireNonNull(libraries.get(name)))))
                .action(
                        "ChooseDisplay",
                        call -> choosing(call, "display", displays, name -> {
                            display = name;
                            displays = List.of(name);
                        }))
                .action(
                        "ChooseWorld",
                        call -> choosing(call, "world", Museum.WORLDS, name -> {
                            formsShown.clear();
                            museum.open(name);
                        }));
    }

    private Action choosing(ActionCall call, String what, List<String> choices, Consumer<String> effect) {
        return seconds -> {
            String choice = call.text("choice");
            if (!choices.contains(choice)) {
                return Step.fail("no-such-choice", "the " + what + " must be one of " + choices);
            }
            effect.accept(choice);
            story.tell(call.actor().id(), "chooses", "the " + what + " " + choice);
            return Step.done();
        };
    }

    /** Empty until the curator has chosen. */
    public String display() {
        return display;
    }

    public List<String> formsShown() {
        return List.copyOf(formsShown);
    }
}
