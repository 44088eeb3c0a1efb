package org.ciga.examples.fire;

import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ciga.examples.fire.game.Fire;
import org.ciga.examples.fire.game.Setup;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what was expected of a bad one. */
final class OptionValues {
    static final int HIGHEST_PORT = 65_535;

    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\S+):(\\d{1,5})");

    private OptionValues() {}

    static CommandLine register(CommandLine commandLine) {
        return commandLine
                .registerConverter(Fire.Kind.class, text -> choice(Fire.Kind.values(), text))
                .registerConverter(Setup.Equipment.class, text -> choice(Setup.Equipment.values(), text))
                .registerConverter(Setup.Bystander.class, text -> choice(Setup.Bystander.values(), text))
                .registerConverter(InetSocketAddress.class, OptionValues::address);
    }

    private static <E extends Enum<E>> E choice(E[] choices, String text) {
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(text)) {
            throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", names));
        }
        return choices[names.indexOf(text)];
    }

    private static InetSocketAddress address(String text) {
        Matcher parts = HOST_AND_PORT.matcher(text);
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port == 0 || port > HIGHEST_PORT) {
            throw new TypeConversionException("'" + text + "' is not HOST:PORT, such as 127.0.0.1:7411");
        }
        return InetSocketAddress.createUnresolved(parts.group(1), port);
    }
}
