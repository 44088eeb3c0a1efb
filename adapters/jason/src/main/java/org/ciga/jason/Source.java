package org.ciga.jason;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file of a project, in a folder or in a jar. */
record Source(URI place) {
    private static final int MOST_BYTES = 4 << 20;
    private static final Pattern LEXICAL_ERROR =
            Pattern.compile("at line (\\d+), column (\\d+)\\.\\s+Encountered: (<EOF>|\"(.+?)\" \\()");

    static Source of(Path file) {
        return new Source(file.toAbsolutePath().normalize().toUri());
    }

    static Source of(URL resource) {
        URI place = URI.create(resource.toString());
        return place.getScheme().equals("file") ? of(Path.of(place)) : new Source(place);
    }

    private boolean isFile() {
        return place.getScheme().equals("file");
    }

    /** For what only a file can serve, which an entry of a jar cannot. */
    Path file() throws IOException {
        if (!isFile()) {
            throw new IOException(name() + " must be a file of its own, and not in a jar");
        }
        return Path.of(place);
    }

    String name() {
        String path = place.getSchemeSpecificPart();
        return path.substring(path.lastIndexOf('/') + 1);
    }

    Source sibling(String relative) {
        String path = relative.replace('\\', '/');
        if (isFile()) {
            return of(Path.of(place).resolveSibling(path));
        }
        String whole = place.toString();
        int entry = whole.lastIndexOf("!/") + 1;
        String encoded = URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("%2F", "/")
                .replace("+", "%20");
        return new Source(URI.create(
                whole.substring(0, entry) + URI.create(whole.substring(entry)).resolve(encoded)));
    }

    boolean exists() {
        if (isFile()) {
            return Files.isRegularFile(Path.of(place));
        }
        try (InputStream in = place.toURL().openStream()) {
            return in != null;
        } catch (IOException e) {
            return false;
        }
    }

    /** UTF-8, or UTF-16 with its mark, and ending in a line break, without which Jason cannot end a last comment. */
    String read() {
        try (InputStream in = place.toURL().openStream()) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new ProjectException(name() + " is over " + (MOST_BYTES >> 20) + " MiB");
            }
            boolean isWide = bytes.length > 1 && (bytes[0] | 1) == -1 && (bytes[1] | 1) == -1;
            String text = (isWide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.replaceFirst("^\uFEFF", "") + "\n";
        } catch (CharacterCodingException e) {
            throw new ProjectException(name() + " is not UTF-8 text; save it as UTF-8");
        } catch (IOException e) {
            throw new ProjectException("cannot read " + name() + ": " + e.getMessage());
        }
    }

    /** Some of Jason's messages begin with the place already. */
    ProjectException mistake(int line, Throwable cause) {
        return new ProjectException(
                name() + ":" + line + ": " + String.valueOf(cause.getMessage()).replaceFirst("^\\[[^]]*:\\d+] ", ""));
    }

    /** The slip is as often after the token before, as with a missing full stop, so that is named too. */
    ProjectException unexpected(int line, String token, int lineBefore, @Nullable String tokenBefore) {
        return new ProjectException(name() + ":" + line + ": did not expect "
                + (token.isEmpty() ? "the end of the file" : "'" + token + "'")
                + (tokenBefore == null
                        ? ""
                        : " after '" + tokenBefore + "'" + (lineBefore == line ? "" : " on line " + lineBefore)));
    }

    /** Jason's two tokenizers give the place only in their messages. */
    ProjectException unreadable(Error lexical) {
        Matcher found = LEXICAL_ERROR.matcher(String.valueOf(lexical.getMessage()));
        if (!found.find()) {
            return new ProjectException(name() + ": " + lexical.getMessage());
        }
        return new ProjectException(name() + ":" + found.group(1) + ": "
                + (found.group(4) == null
                        ? "a string, a quoted atom or a comment is never closed"
                        : "did not expect the character '" + found.group(4) + "' in column " + found.group(2)));
    }
}
