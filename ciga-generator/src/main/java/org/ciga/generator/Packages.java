package org.ciga.generator;

import java.util.Arrays;
import java.util.List;

/** The three packages of generated code. */
record Packages(String shared) {

    Packages {
        boolean valid = Arrays.stream(shared.split("\\.", -1))
                .allMatch(part -> part.matches("[A-Za-z_]\\w*") && !Reserved.isKeyword(part));
        if (!valid) {
            throw new IllegalArgumentException("'" + Text.ascii(shared) + "' is no package name; join words of ASCII"
                    + " letters and digits, none a Java keyword, with dots, as in com.example.contract");
        }
    }

    String mind() {
        return shared + ".mind";
    }

    String game() {
        return shared + ".game";
    }

    List<String> all() {
        return List.of(shared, mind(), game());
    }
}
