package org.ciga.examples.fire.story;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.PrintWriter;
import java.net.InetSocketAddress;

/** Tells the story as one JSON object a line. */
public final class JsonNarrator implements Narrator {
    private final ObjectMapper json = new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE);
    private final PrintWriter out;

    public JsonNarrator(PrintWriter out) {
        this.out = new PrintWriter(out, true);
    }

    @Override
    public void introduce(String text) {}

    @Override
    public void listening(InetSocketAddress address) {
        out.println(json.createObjectNode()
                .put("text", Narrator.listeningOn(address))
                .put("port", address.getPort()));
    }

    @Override
    public void tell(Line line) {
        write(line);
    }

    @Override
    public void conclude(Summary summary) {
        write(summary);
    }

    private void write(Record value) {
        out.println(json.valueToTree(value).toString());
    }
}
