package org.ciga.fuzzing;

import java.util.Locale;
import java.util.function.Supplier;

/** What can be fuzzed. */
enum Parser {
    JSON_TO_GAME(() -> new EditedJson(new JsonToGame())),
    JSON_TO_MIND(() -> new EditedJson(new JsonToMind())),
    BINARY_TO_GAME(BinaryToGame::new),
    BINARY_TO_MIND(BinaryToMind::new),
    CONDITIONS(Conditions::new),
    SCHEMA_FILES(() -> new EditedJson(new SchemaFiles())),
    TOKENS_FILES(TokensFiles::new);

    @SuppressWarnings("ImmutableEnumChecker") // They keep no state.
    private final Supplier<Target> target;

    Parser(Supplier<Target> target) {
        this.target = target;
    }

    Target newTarget() {
        return target.get();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
