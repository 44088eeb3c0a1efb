package org.ciga.physical.access;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tokens that a game accepts. Immutable. */
public final class Tokens {
    private final List<Token> tokens;

    private Tokens(List<Token> tokens) {
        if (tokens.isEmpty()) {
            throw new IllegalArgumentException("there must be at least one token");
        }
        if (tokens.stream().map(Token::key).distinct().count() < tokens.size()) {
            throw new IllegalArgumentException("two tokens have the same secret");
        }
        this.tokens = tokens;
    }

    /** One or more tokens, each with a secret of its own. */
    public static Tokens of(Token... tokens) {
        return new Tokens(List.of(tokens));
    }

    /**
     * Reads a text file with one token a line: the secret, and then any of {@code bodies=a,b}, {@code max=2},
     * {@code observe} and {@code control}. A word that starts with {@code #} starts a comment.
     *
     * @throws IOException naming the file and the line, but nothing that is written there
     */
    public static Tokens read(Path file) throws IOException {
        return new Tokens(TokensFile.read(file));
    }

    /** These tokens and some more. */
    public Tokens and(Tokens more) {
        return new Tokens(Stream.concat(tokens.stream(), more.tokens.stream()).toList());
    }

    /** The token with this secret. It is compared with every one by digest, so the time taken gives none away. */
    public Optional<Token> find(String secret) {
        byte[] digest = Token.digestOf(secret);
        Token found = null;
        for (Token token : tokens) {
            found = token.hasDigest(digest) ? token : found;
        }
        return Optional.ofNullable(found);
    }

    /** Says what each allows, and nothing of the secrets. */
    @Override
    public String toString() {
        return tokens.toString();
    }
}
