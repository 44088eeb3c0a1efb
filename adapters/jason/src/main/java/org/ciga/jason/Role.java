package org.ciga.jason;

import jason.architecture.AgArch;
import jason.asSemantics.Agent;
import jason.asSemantics.TransitionSystem;
import jason.asSyntax.Literal;
import jason.bb.BeliefBase;
import jason.mas2j.AgentParameters;
import jason.runtime.Settings;
import jason.stdlib.set_random_seed;
import jason.util.Config;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry under {@code agents:} in a project: a program, and how its agents come by their bodies. Immutable. */
final class Role {
    private static final int USUAL_CYCLES = 1000;

    private final AgentParameters entry;
    private final Sources sources;
    private final @Nullable Source program;
    private final @Nullable Literal speechAct;
    private final @Nullable Literal spawn;
    private final int cycles;

    /** Checks all that can be checked without the game. */
    Role(AgentParameters entry, @Nullable String programName, Sources sources) {
        this.entry = entry;
        this.sources = sources;
        try {
            checkOptions();
            speechAct = literal("speech_act");
            spawn = literal("spawn");
            cycles = option("cycles").map(Integer::parseInt).orElse(USUAL_CYCLES);
            program = programName == null ? null : sources.find(programName, null);
        } catch (IllegalArgumentException e) {
            throw mistake(e);
        }
        if (program != null) {
            Agent trial = new Agent();
            trial.initAg();
            load(trial);
        }
    }

    private void checkOptions() {
        List<String> ways = Stream.of("body", "spawn", "each")
                .filter(way -> option(way).isPresent())
                .toList();
        require(ways.size() <= 1, "has " + String.join(" and ", ways) + "; choose one");
        require(
                instances() <= 1 || !hasBody() || ways.isEmpty() || ways.contains("spawn"),
                "#" + instances() + " cannot go with " + String.join("", ways));
        require(option("send").orElse("direct").matches("direct|speech"), "send must be direct or speech");
        require(
                option("cycles").orElse("1").matches("[1-9]\\d{0,8}"),
                "cycles must be a whole number from 1 to 999999999");
        require(!Set.of("self", "percept").contains(entry.name), "Jason keeps that name for itself");
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    ProjectException mistake(Exception cause) {
        return sources.mistake("agent " + entry.name + ": " + cause.getMessage());
    }

    private Optional<String> option(String key) {
        return Optional.ofNullable(entry.getOption(key)).map(JasonProject::unquoted);
    }

    /** A class in the ontology's spelling or in AgentSpeak's, with any annotations. */
    private @Nullable Literal literal(String key) {
        return option(key)
                .map(text -> Atoms.literal(DataReader.read(Spellings.lowerFirst(text.strip()))))
                .orElse(null);
    }

    String name() {
        return entry.name;
    }

    int instances() {
        return entry.getNbInstances();
    }

    /** As Jason numbers them. */
    List<String> agentNames() {
        return IntStream.rangeClosed(1, instances())
                .mapToObj(number -> instances() == 1 ? name() : name() + number)
                .toList();
    }

    /** In quotes, {@code none} is a body's id. */
    boolean hasBody() {
        return !"none".equals(entry.getOption("body"));
    }

    String bodyId(String agentName) {
        return option("body").orElse(Atoms.unquoted(agentName));
    }

    Optional<Literal> spawn() {
        return Optional.ofNullable(spawn);
    }

    Optional<String> each() {
        return option("each");
    }

    boolean speaks() {
        return option("send").filter("speech"::equals).isPresent();
    }

    @Nullable
    Literal speechAct() {
        return speechAct;
    }

    int cycles() {
        return cycles;
    }

    /** Makes an agent as Jason's own launcher does, with any classes of the user's. */
    TransitionSystem build(AgArch last, java.util.logging.Logger logger, long seed) {
        try {
            Settings settings = entry.getAsSetts(false, false);
            Agent agent = make(entry.agClass.getClassName(), Agent.class);
            TransitionSystem reasoning = new TransitionSystem(agent, OrderedCircumstance.create(), settings, last);
            logger.setLevel(settings.verbose() < 0 ? Level.INFO : settings.logLevel());
            reasoning.setLogger(logger);
            agent.setBB(make(entry.getBBClass().getClassName(), BeliefBase.class));
            agent.initAg();
            agent.getBB().init(agent, entry.getBBClass().getParametersArray());
            set_random_seed.getAgRandomIA(reasoning).setSeed(seed);
            load(agent);
            List<String> architectures = new ArrayList<>(entry.getAgArchClasses());
            Collections.reverse(architectures);
            option(Settings.MIND_INSPECTOR)
                    .ifPresent(wanted -> architectures.add(Config.get().getMindInspectorArchClassName()));
            for (String name : architectures) {
                AgArch architecture = make(name, AgArch.class);
                last.insertAgArch(architecture);
                architecture.init();
            }
            return reasoning;
        } catch (ProjectException e) {
            throw e;
        } catch (Exception e) {
            throw mistake(e);
        }
    }

    private void load(Agent agent) {
        Library.install(agent);
        Loader.with(sources, loader -> {
            if (program != null) {
                loader.parse(agent, program, Literal.DefaultNS);
            }
            try {
                agent.loadInitialAS(null);
            } catch (Exception e) {
                throw mistake(e);
            }
        });
        agent.setASLSrc(program == null ? "" : program.name());
    }

    private static <T> T make(String className, Class<T> kind) {
        try {
            return Class.forName(className).asSubclass(kind).getConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("the class " + className + " is not on the class path", e);
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IllegalArgumentException(
                    "cannot make a " + kind.getSimpleName() + " of " + className + ": " + e, e);
        }
    }
}
