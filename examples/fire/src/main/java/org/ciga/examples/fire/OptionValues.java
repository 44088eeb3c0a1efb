package org.ciga.examples.fire;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.ciga.examples.fire.game.Fire;
import org.ciga.examples.fire.game.Setup;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what was expected of a bad one. */
final class OptionValues {
    private OptionValues() {}

    static CommandLine register(CommandLine commandLine) {
        return commandLine
                .registerConverter(Fire.Kind.class, text -> choice(Fire.Kind.values(), text))
                .registerConverter(Setup.Equipment.class, text -> choice(Setup.Equipment.values(), text))
                .registerConverter(Setup.Bystander.class, text -> choice(Setup.Bystander.values(), text));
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
}
