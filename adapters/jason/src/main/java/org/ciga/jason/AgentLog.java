package org.ciga.jason;

import jason.JasonException;
import java.util.function.BiConsumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.protocol.Printable;
import org.slf4j.LoggerFactory;

/** Sends what an agent prints to a listener, and Jason's warnings about it to SLF4J. */
final class AgentLog extends Handler {
    private static final org.slf4j.Logger LOG = LoggerFactory.getLogger("org.ciga.jason");

    private final String agent;
    private final BiConsumer<String, String> printer;

    private AgentLog(String agent, BiConsumer<String, String> printer) {
        this.agent = agent;
        this.printer = printer;
    }

    static java.util.logging.Logger of(String agent, BiConsumer<String, String> printer) {
        java.util.logging.Logger logger = java.util.logging.Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(new AgentLog(agent, printer));
        return logger;
    }

    /** Each line under the agent's name, so that text from the game can neither forge one nor steer the terminal. */
    static String lines(String agent, String text) {
        return (text.isEmpty() ? Stream.of("") : text.lines())
                .map(line -> Printable.line("[" + agent + "] " + line))
                .collect(Collectors.joining(System.lineSeparator()));
    }

    @Override
    public void publish(LogRecord record) {
        String text = String.valueOf(record.getMessage());
        if (record.getLevel().intValue() < Level.WARNING.intValue()) {
            printer.accept(agent, text);
        } else {
            // Jason's own exceptions only repeat the message.
            LOG.warn(
                    "{}", lines(agent, text), record.getThrown() instanceof JasonException ? null : record.getThrown());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
