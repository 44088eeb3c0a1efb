package org.ciga.jade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jade.core.Agent;
import jade.core.Profile;
import jade.core.ProfileImpl;
import java.util.ArrayList;
import java.util.List;
import org.ciga.cognitive.Body;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrongUseTest {

    @Test
    void anAgentWithoutTheServiceIsToldWhichOptionIsMissing() {
        List<Reason> reasons = new ArrayList<>();
        EmbodiedAgent agent = new EmbodiedAgent() {
            @Override
            protected void setup(Body me) {
                throw new AssertionError("it has no body");
            }

            @Override
            protected void bodyLost(Reason why) {
                reasons.add(why);
            }
        };

        agent.setup();

        assertThat(reasons).singleElement().asString().contains("-services org.ciga.jade.CigaService");
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "127.0.0.1:0", "127.0.0.1:70000", ":7411"})
    void aBadAddressIsNamed(String address) {
        Profile options = new ProfileImpl();
        options.setParameter("ciga-connect", address);

        assertThatThrownBy(new SharedLink(options)::get).hasMessageContaining("'" + address + "' is not HOST:PORT");
    }

    @Test
    void anAgentCannotAskForTwoBodies() {
        assertThatThrownBy(() -> BodyRequest.of("ann", new Object[] {"body=bob", 7, " spawn=Person"}))
                .hasMessageContaining("'spawn=Person' is one too many");
    }

    @Test
    void aBodysBehaviourSaysThatAPlainAgentHasNone() {
        Sleep sleep = new Sleep(1);
        new Agent().addBehaviour(sleep);

        assertThatThrownBy(sleep::action).hasMessageContaining("only as a behaviour of an EmbodiedAgent");
    }
}
