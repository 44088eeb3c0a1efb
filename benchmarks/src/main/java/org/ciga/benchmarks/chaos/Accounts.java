package org.ciga.benchmarks.chaos;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.ciga.benchmarks.arena.Deed;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;

/** For each action, by its serial number, what the game's code did and what the mind was told. */
final class Accounts implements Deed.Witness {
    private final List<Account> accounts = new ArrayList<>();

    private static final class Account {
        final List<ActionStatus> ends = new ArrayList<>(1);
        final List<ActionPercept> told = new ArrayList<>(1);
        int starts;

        boolean isToldTruly() {
            if (told.size() != 1) {
                return false;
            }
            ActionPercept outcome = told.get(0);
            if (starts > 0) {
                return ends.contains(outcome.status());
            }
            return switch (outcome.status()) {
                case ABORTED, REJECTED -> true;
                case FAILED -> outcome.cause().orElseThrow().code().equals("busy");
                default -> false;
            };
        }
    }

    /** Returns the serial number of a new action. */
    int open() {
        accounts.add(new Account());
        return accounts.size() - 1;
    }

    @Override
    public void started(int serial) {
        accounts.get(serial).starts++;
    }

    @Override
    public void ended(int serial, ActionStatus status) {
        accounts.get(serial).ends.add(status);
    }

    void told(int serial, ActionPercept outcome) {
        accounts.get(serial).told.add(outcome);
    }

    int size() {
        return accounts.size();
    }

    long run() {
        return count(account -> account.starts > 0);
    }

    long lost() {
        return count(account -> !account.isToldTruly());
    }

    long runTwice() {
        return count(account -> account.starts > 1 || account.ends.size() > 1);
    }

    private long count(Predicate<Account> test) {
        return accounts.stream().filter(test).count();
    }
}
