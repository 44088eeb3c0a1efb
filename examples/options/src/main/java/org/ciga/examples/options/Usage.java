package org.ciga.examples.options;

import java.util.Collection;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Checks that the options of a run agree, so that every example refuses wrong use in the same words. */
public final class Usage {
    private final CommandLine command;

    Usage(CommandLine command) {
        this.command = command;
    }

    /** Whether the user gave this option. */
    public boolean has(String option) {
        return command.getParseResult().hasMatchedOption(option);
    }

    /** To be thrown. It ends the command with the status 2. */
    public RuntimeException mistake(String complaint) {
        return new ParameterException(command, complaint);
    }

    public void require(boolean condition, String complaint) {
        if (!condition) {
            throw mistake(complaint);
        }
    }

    public void requireBetween(String option, Number value, int least, int most) {
        require(
                value.doubleValue() >= least && value.doubleValue() <= most,
                option + " must be from " + least + " to " + most + ", not " + value);
    }

    /** Refuses an option that was given where it does not suit, and names what it goes with. */
    public void requireFor(String option, boolean suits, String partner) {
        require(suits || !has(option), option + " goes with " + partner);
    }

    /** Refuses the first if any of the others was given too. */
    public void refuseTogether(String option, Collection<String> others) {
        others.forEach(other -> require(!has(option) || !has(other), option + " cannot go with " + other));
    }
}
