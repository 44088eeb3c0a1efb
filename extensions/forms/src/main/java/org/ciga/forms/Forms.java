package org.ciga.forms;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Implements the ontology {@code urn:ciga:forms} for one game. Each entity under {@code Shapeshifter} has an {@link
 * Avatar} from when it is added until it is removed. Use it on the game thread only.
 *
 * @param <T> the class of those entities' handles
 */
public final class Forms<T> implements Extension {
    final Offers offers = new Offers();

    private final Class<T> javaClass;
    private final Map<String, Sensor> sensors = new LinkedHashMap<>();
    private final IdentityHashMap<Object, Avatar> byHandle = new IdentityHashMap<>();
    private final List<Avatar> avatars = new ArrayList<>();
    private FormLibrary library;
    private Function<? super T, @Nullable String> firstForm = any -> null;
    private @Nullable PhysicalInterface ciga;
    private @Nullable Gifts gifts;

    /** Forms from this library, for bodies whose handles have this class. */
    public Forms(Class<T> javaClass, FormLibrary library) {
        this.javaClass = Objects.requireNonNull(javaClass);
        this.library = Objects.requireNonNull(library);
    }

    /** Gives the name of the form that each body starts in, or null for none, which is the default. */
    public Forms<T> startingAs(Function<? super T, @Nullable String> formName) {
        firstForm = Objects.requireNonNull(formName);
        return this;
    }

    /** Names a sensor of the game's, for a descriptor's {@code <sensor name="...">}. Call it before the game is built. */
    public Forms<T> sensor(String name, Sensor sensor) {
        sensors.put(name, Objects.requireNonNull(sensor));
        return this;
    }

    /** The library whose forms are on offer. */
    public FormLibrary library() {
        return library;
    }

    /**
     * Offers the forms of another library. Each body keeps its tree until it changes it.
     *
     * @throws FormException if the library names what the game does not have; the old one then stays
     */
    public void useLibrary(FormLibrary other) {
        gifts().admit(other);
        library = other;
        offers.withdraw(game());
        avatars.stream().findFirst().ifPresent(offers::show);
        avatars().forEach(avatar -> avatar.settle("the library of forms was replaced", () -> {}));
    }

    /**
     * The avatar of a body, by its handle or its entity.
     *
     * @throws IllegalArgumentException if that is no {@code Shapeshifter} in the world
     */
    public Avatar avatarOf(Object handle) {
        Avatar avatar = game().entity(handle)
                .map(entity -> byHandle.get(entity.handle()))
                .orElse(null);
        if (avatar == null) {
            throw new Refusal("no-form", handle + " is no Shapeshifter in the world, so it has no form");
        }
        return avatar;
    }

    /** All of them, in the order in which their bodies were added. */
    public List<Avatar> avatars() {
        return List.copyOf(avatars);
    }

    Form offered(String name) {
        return library.form(name)
                .orElseThrow(() -> new Refusal(
                        "unknown-form",
                        "there is no form " + Refusal.quote(name) + "; there are "
                                + Refusal.list(
                                        library.forms().stream().map(Form::name).toList())));
    }

    PhysicalInterface game() {
        return built(ciga);
    }

    Gifts gifts() {
        return built(gifts);
    }

    private static <P> P built(@Nullable P part) {
        if (part == null) {
            throw new IllegalStateException("these Forms are in no game yet; install them in the builder, and build");
        }
        return part;
    }

    @Override
    public void describe(PhysicalBuilder game) {
        game.bridge(
                javaClass,
                Terms.iri("Shapeshifter"),
                b -> b.text(
                                Terms.iri("currentBodyForm"),
                                body -> known(body).root().map(Part::name).orElse(""))
                        .list(Terms.iri("allowedMotions"), body -> known(body).allowedMotions()));
        offers.describe(game);
        game.bridge(
                Part.class,
                Terms.iri("BodyPart"),
                b -> b.announcesChanges()
                        .text(Terms.iri("formName"), part -> part.form().name())
                        .text(Terms.iri("formGroup"), Part::group)
                        .list(Terms.iri("capabilities"), Part::capabilities)
                        .text(Terms.iri("partPath"), Part::path)
                        .flag(Terms.iri("turnedOn"), Part::isOn));
        game.bridge(
                Part.class,
                Terms.iri("FormElement"),
                b -> b.text(Terms.iri("animationState"), Part::state)
                        .list(Terms.iri("possibleAnimations"), Part::possibleAnimations)
                        .integer(Terms.GRANULARITY, part -> part.animator().granularity));
        new FormActions(this, game).describe();
    }

    private Avatar known(T handle) {
        return Objects.requireNonNull(byHandle.get(handle));
    }

    @Override
    public void start(PhysicalInterface game) {
        if (ciga != null) {
            throw new IllegalStateException("these Forms serve one game, and have another");
        }
        gifts = new Gifts(game.schema(), sensors);
        gifts.admit(library);
        ciga = game;
    }

    @Override
    @SuppressWarnings("unchecked") // Class.cast refuses the boxed handles of int.class.
    public void added(Entity entity) {
        if (!entity.type().isA(game().schema().concept(Terms.iri("Shapeshifter")))) {
            return;
        }
        Avatar avatar = new Avatar(this, game().embodiment(entity));
        byHandle.put(entity.handle(), avatar);
        avatars.add(avatar);
        offers.show(avatar);
        avatar.settle("the body has no form yet", () -> {});
        String first = firstForm.apply((T) entity.handle());
        if (first != null) {
            avatar.adoptForm(first);
        }
    }

    @Override
    public void removing(Entity entity) {
        Avatar avatar = byHandle.remove(entity.handle());
        if (avatar != null) {
            avatars.remove(avatar);
            List.copyOf(avatar.partEntities.values()).forEach(game()::remove);
        }
    }
}
