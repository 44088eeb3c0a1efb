package org.ciga.jade;

import jade.core.AID;
import jade.core.Agent;
import jade.core.AgentContainer;
import jade.core.BaseService;
import jade.core.Filter;
import jade.core.Profile;
import jade.core.ProfileException;
import jade.core.ServiceException;
import jade.core.ServiceHelper;
import jade.core.VerticalCommand;
import jade.core.management.AgentManagementSlice;
import jade.core.messaging.GenericMessage;
import jade.core.messaging.MessagingSlice;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ciga.cognitive.CognitiveInterface;
import org.jspecify.annotations.Nullable;

/**
 * The kernel service that a container of {@link EmbodiedAgent}s needs. It turns what they send into speech, and keeps
 * the link that they share. {@link JadePlatform} has it; {@code jade.Boot} takes {@code -services
 * org.ciga.jade.CigaService}, {@code -ciga-connect HOST:PORT} and {@code -ciga-token TOKEN}.
 */
public final class CigaService extends BaseService {
    /** JADE names the service's logger after it, and this puts that among JADE's own. */
    static final String NAME = "jade.ciga.Ciga";

    private final Map<AID, EmbodiedAgent> agents = new ConcurrentHashMap<>();
    private final Filter outgoing = new Outgoing();
    private @Nullable AgentContainer container;
    private @Nullable SharedLink link;

    /** For JADE. */
    public CigaService() {}

    /** The service of an agent's container, if it has one. */
    static Optional<CigaService> of(Agent agent) {
        try {
            return Optional.of(((Helper) agent.getHelper(NAME)).service);
        } catch (ServiceException notActive) {
            return Optional.empty();
        }
    }

    @Override
    public String getName() {
        return NAME;
    }

    @Override
    public void init(AgentContainer home, Profile profile) throws ProfileException {
        super.init(home, profile);
        AgentTable.install(home);
        container = home;
        link = new SharedLink(profile);
    }

    @Override
    public ServiceHelper getHelper(Agent agent) {
        return new Helper(this);
    }

    @Override
    public @Nullable Filter getCommandFilter(boolean direction) {
        return direction == Filter.OUTGOING ? outgoing : null;
    }

    @Override
    public void shutdown() {
        Objects.requireNonNull(link).close();
    }

    CognitiveInterface link() throws IOException {
        return Objects.requireNonNull(link).get();
    }

    /** The agent of this container that has the name, if it is one with a body. */
    Optional<EmbodiedAgent> embodied(AID name) {
        return Optional.ofNullable(agents.get(name));
    }

    List<EmbodiedAgent> agents() {
        return List.copyOf(agents.values());
    }

    AgentContainer container() {
        return Objects.requireNonNull(container);
    }

    private record Helper(CigaService service) implements ServiceHelper {
        @Override
        public void init(Agent agent) {}
    }

    /** {@code Agent.send} is final, so this is the one place where a protocol's messages can be caught. */
    private final class Outgoing extends Filter {

        Outgoing() {
            setPreferredPosition(FIRST);
        }

        @Override
        protected boolean accept(VerticalCommand command) {
            if (!command.getName().equals(MessagingSlice.SEND_MESSAGE)) {
                return true;
            }
            EmbodiedAgent sender = agents.get((AID) command.getParam(0));
            return sender == null
                    || !sender.divert(
                            ((GenericMessage) command.getParam(1)).getACLMessage(), (AID) command.getParam(2));
        }

        @Override
        protected void postProcess(VerticalCommand command) {
            if (command.getName().equals(AgentManagementSlice.INFORM_KILLED)) {
                // A new agent may have taken the name already.
                agents.computeIfPresent((AID) command.getParam(0), (name, agent) -> agent.isEnding() ? null : agent);
            } else if (command.getName().equals(AgentManagementSlice.INFORM_CREATED)
                    && command.getParam(1) instanceof EmbodiedAgent agent
                    && !(command.getReturnValue() instanceof Throwable)) {
                agents.put((AID) command.getParam(0), agent);
            }
        }
    }
}
