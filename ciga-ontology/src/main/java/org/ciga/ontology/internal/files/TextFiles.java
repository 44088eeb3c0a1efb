package org.ciga.ontology.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Location;

/** Reads a file as text: UTF-8, unless it begins as UTF-16 does or its XML declaration names another encoding. */
final class TextFiles {
    private static final int MAX_BYTES = DocumentBuilder.MAX_SIZE;
    private static final Pattern XML_ENCODING = Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([\\w-]+)[\"']");

    private TextFiles() {}

    static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new UnreadableException(file + " is a folder, not an ontology file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, nameOf(file));
        } catch (NoSuchFileException e) {
            throw new UnreadableException("there is no file " + file.toAbsolutePath());
        } catch (IOException e) {
            throw new UnreadableException("cannot read " + file + ": " + e);
        }
    }

    static String read(InputStream in, String name) {
        try {
            return decode(in.readNBytes(MAX_BYTES + 1), name);
        } catch (IOException e) {
            throw new UnreadableException("cannot read " + name + ": " + e);
        }
    }

    private static String decode(byte[] bytes, String name) {
        if (bytes.length > MAX_BYTES) {
            throw new UnreadableException(name + ": an ontology file has at most " + (MAX_BYTES >> 20)
                    + " MiB; import only the part that you need");
        }
        Charset charset = charsetOf(bytes);
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder().decode(buffer).toString();
        } catch (CharacterCodingException e) {
            long line = 1
                    + IntStream.range(0, buffer.position())
                            .filter(i -> bytes[i] == '\n')
                            .count();
            throw new UnreadableException(
                    new Location(name, line) + ": this is not " + charset + " text; save the file as UTF-8");
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static Charset charsetOf(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
        if (head.startsWith("\u00ff\u00fe") || head.startsWith("\u00fe\u00ff")) {
            return StandardCharsets.UTF_16;
        }
        if (head.indexOf(0) == 0 || head.indexOf(0) == 1) {
            return head.indexOf(0) == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        Matcher declared = XML_ENCODING.matcher(head);
        // A declaration that reads as single bytes is not in UTF-16, whatever it claims.
        return declared.lookingAt()
                        && !declared.group(1).matches("(?i)[-_].*|utf.*")
                        && Charset.isSupported(declared.group(1))
                ? Charset.forName(declared.group(1))
                : StandardCharsets.UTF_8;
    }
}
