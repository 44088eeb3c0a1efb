package org.ciga.mcp;

import io.modelcontextprotocol.spec.McpSchema;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.ontology.Description;
import org.ciga.ontology.Image;

/** A result: whole lines, within a limit. */
final class Page {
    static final int LEAST_LIMIT = 2000;

    private final int limit;
    private final StringBuilder text = new StringBuilder();
    private final List<Image> images = new ArrayList<>();

    Page(int limit) {
        this.limit = limit;
    }

    int room() {
        return limit - text.length();
    }

    /** Adds a line if that leaves so much room, and says whether it did. */
    boolean add(String line, int roomToLeave) {
        boolean fits = line.length() + 1 <= room() - roomToLeave;
        if (fits) {
            text.append(text.isEmpty() ? "" : "\n").append(line);
        }
        return fits;
    }

    void add(String line) {
        add(line, 0);
    }

    void addImagesOf(Description thing) {
        thing.attributes().values().stream()
                .<Object>flatMap(value -> value instanceof List<?> items ? items.stream() : Stream.of(value))
                .filter(Image.class::isInstance)
                .map(Image.class::cast)
                .forEach(images::add);
    }

    McpSchema.CallToolResult toResult(boolean isError) {
        McpSchema.CallToolResult.Builder result =
                McpSchema.CallToolResult.builder().addTextContent(text.toString());
        images.forEach(image -> result.addContent(
                McpSchema.ImageContent.builder(Base64.getEncoder().encodeToString(image.toPng()), "image/png")
                        .build()));
        return result.isError(isError).build();
    }
}
