package org.ciga.benchmarks.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.junit.jupiter.api.Test;

class AccountsTest {
    private final Accounts accounts = new Accounts();

    private void succeedsAndIsTold(ActionStatus... statuses) {
        int serial = accounts.open();
        accounts.started(serial);
        accounts.ended(serial, ActionStatus.SUCCEEDED);
        Stream.of(statuses).forEach(status -> accounts.told(serial, ActionPercept.of("a", status)));
    }

    @Test
    void anActionIsLostUnlessItsMindIsToldTheTruthOnce() {
        succeedsAndIsTold(ActionStatus.SUCCEEDED);
        assertThat(accounts.lost()).isZero();

        succeedsAndIsTold();
        succeedsAndIsTold(ActionStatus.UNKNOWN);
        succeedsAndIsTold(ActionStatus.ABORTED);
        succeedsAndIsTold(ActionStatus.SUCCEEDED, ActionStatus.SUCCEEDED);
        accounts.told(accounts.open(), ActionPercept.of("never run", ActionStatus.SUCCEEDED));
        assertThat(accounts.lost()).isEqualTo(5);
    }

    @Test
    void aSecondStartIsCounted() {
        succeedsAndIsTold(ActionStatus.SUCCEEDED);
        assertThat(accounts.runTwice()).isZero();

        accounts.started(0);
        assertThat(accounts.runTwice()).isOne();
    }
}
