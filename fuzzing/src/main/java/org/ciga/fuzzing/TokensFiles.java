package org.ciga.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ciga.fuzzing.Findings.require;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.physical.access.Tokens;

/** Files of tokens, whose errors must give a place and quote no secret. */
final class TokensFiles implements Target {
    private static final String SECRET = "Zq7secret";
    private static final String LINES = "# a class\r\n" + SECRET + " bodies=a, b max = 2\nguest observe # all\nx\n";

    private final Path file;

    TokensFiles() {
        try {
            file = Files.createTempFile("ciga-fuzzing", ".tokens");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        file.toFile().deleteOnExit();
    }

    @Override
    public List<byte[]> seeds() {
        return List.of(LINES.getBytes(UTF_8), LINES.getBytes(UTF_16));
    }

    @Override
    public List<byte[]> dictionary() {
        return Texts.bytes(Stream.concat(
                Texts.NUMBERS.stream(), Stream.of(SECRET, " bodies=", " MAX=", " observe", " #", "\uFEFF", "\u00A0")));
    }

    @Override
    public boolean accepts(byte[] input) {
        try {
            Files.write(file, input);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            Tokens.read(file).find(SECRET);
            return true;
        } catch (IOException refusal) {
            String message = String.valueOf(refusal.getMessage());
            require(message.contains(file.toString()), "an error names the file");
            require(!message.contains(SECRET), "an error quotes no secret");
            return false;
        }
    }
}
