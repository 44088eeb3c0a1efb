package org.ciga.transport.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** Turns bytes into trees of a bounded {@link Weight}. Safe for any thread. */
public final class JsonInput {
    private static final int MAX_NESTING = 500;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The parts of Jackson's messages that speak of its own settings. */
    private static final Pattern FOR_PROGRAMMERS = Pattern.compile(
            " \\((start marker|for \\w+ starting|bound as|not recognized).*|: enable `.*|, from `.*`", Pattern.DOTALL);

    /** It may be a secret whose quotes were forgotten. */
    private static final Pattern BARE_WORD = Pattern.compile("Unrecognized token '.*': was", Pattern.DOTALL);

    private final JsonFactory parsers;
    private final long maxTokens;

    public JsonInput(long maxWeight) {
        maxTokens = maxWeight / Weight.ITEM;
        parsers = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_NESTING)
                        .maxTokenCount(maxTokens)
                        .build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                // Or the factory would keep thousands of names, however long, from one message to the next.
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
    }

    /** The object that these bytes hold; null if they are blank. */
    public @Nullable Fields parse(byte[] bytes, int offset, int length) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes, offset, length))
                    .toString();
            try (JsonParser parser =
                    parsers.createParser(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text)) {
                return read(parser, length);
            }
        } catch (IOException e) {
            throw new BadMessage("not valid UTF-8");
        }
    }

    private @Nullable Fields read(JsonParser parser, int length) throws IOException {
        try {
            JsonNode node = Json.MAPPER.readTree(parser);
            if (node == null) {
                return null;
            }
            if (!node.isObject()) {
                throw new BadMessage("a message must be a JSON object, such as {\"type\":\"hello\",\"protocol\":1}");
            }
            return new Fields(node, length + Weight.ITEM * parser.currentTokenCount());
        } catch (JsonProcessingException e) {
            if (parser.currentTokenCount() > maxTokens) {
                throw BadMessage.tooManyValues();
            }
            JsonLocation place = e.getLocation();
            String problem = FOR_PROGRAMMERS.matcher(e.getOriginalMessage()).replaceAll("");
            throw new BadMessage("not valid JSON" + (place == null ? "" : " at column " + place.getColumnNr()) + ": "
                    + BARE_WORD.matcher(problem).replaceAll("a word has no quotes; was"));
        }
    }
}
