package org.ciga.transport.internal.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** The messages from game to mind, apart from percepts. */
public final class JsonNotices {
    private static final String LOCK_STEP = "lock-step";

    private static final double MILLIS_PER_SECOND = 1000;

    private JsonNotices() {}

    public static byte[] write(ToMind notice) {
        return notice instanceof ToMind.Report report ? report.json() : Json.bytes(tree(notice));
    }

    private static ObjectNode tree(ToMind notice) {
        if (notice instanceof ToMind.Welcome welcome) {
            ObjectNode out =
                    Json.message("welcome").put("protocol", Limits.PROTOCOL).put("resume", welcome.resume());
            out.put("clock", clock(welcome.lockStep()))
                    .put("world", welcome.world())
                    .put("game", welcome.game());
            if (!welcome.heartbeat().isZero()) {
                out.put("heartbeat", seconds(welcome.heartbeat())).put("grace", seconds(welcome.grace()));
            }
            ArrayNode bodies = write(welcome.time(), out).putArray("bodies");
            welcome.bodies().forEach(offer -> write(offer, bodies.addObject()));
            welcome.unimplemented().stream()
                    .sorted()
                    .forEach(name -> out.withArray("unimplemented").add(name));
            return out.putRawValue("schema", new RawValue(welcome.schema().toJson()));
        } else if (notice instanceof ToMind.Resumed resumed) {
            return Json.message("resumed").put("received", resumed.received());
        } else if (notice instanceof ToMind.Current current) {
            return Json.message("current").put("attempt", current.attempt());
        } else if (notice instanceof ToMind.Ack ack) {
            return Json.message("ack").put("received", ack.received());
        } else if (notice instanceof ToMind.Bye) {
            return Json.message("bye");
        } else if (notice instanceof ToMind.Ok ok) {
            return answer("ok", ok.ref(), ok.body(), ok.id());
        } else if (notice instanceof ToMind.Inherited inherited) {
            return JsonEstates.write(inherited, answer("inherited", inherited.ref(), inherited.body(), null));
        } else if (notice instanceof ToMind.Answered answered) {
            return answer("answer", answered.ref(), answered.body(), null)
                    .setAll(JsonPercepts.write(answered.answer()));
        } else if (notice instanceof ToMind.Refused error) {
            return answer("error", error.ref(), error.body(), error.id())
                    .put("code", error.code())
                    .put("message", error.message());
        } else if (notice instanceof ToMind.Offered offered) {
            return write(offered.offer(), Json.message("offered"));
        } else if (notice instanceof ToMind.Withdrawn withdrawn) {
            return Json.message("withdrawn").put("id", withdrawn.body());
        } else if (notice instanceof ToMind.Released released) {
            return Json.message("released")
                    .put("body", released.body())
                    .put("code", released.reason().code())
                    .put("message", released.reason().message());
        } else if (notice instanceof ToMind.Time time) {
            return write(time.time(), Json.message("time"));
        } else if (notice instanceof ToMind.NewWorld world) {
            return Json.message("world").put("world", world.world());
        }
        throw new IllegalArgumentException("percepts are written by JsonBatchWriter");
    }

    /** The value of the field {@code clock}. */
    public static String clock(boolean lockStep) {
        return lockStep ? LOCK_STEP : "real-time";
    }

    private static double seconds(Duration time) {
        return (double) time.toMillis() / MILLIS_PER_SECOND;
    }

    private static Duration readSeconds(Fields in, String field) {
        return Duration.ofMillis(in.has(field) ? Math.round(Math.max(0, in.number(field)) * MILLIS_PER_SECOND) : 0);
    }

    private static ObjectNode answer(String type, @Nullable Object ref, @Nullable String body, @Nullable String id) {
        ObjectNode out = Json.message(type);
        Json.putIfGiven(out, "ref", ref);
        Json.putIfGiven(out, "body", body);
        Json.putIfGiven(out, "id", id);
        return out;
    }

    private static ObjectNode write(BodyOffer offer, ObjectNode out) {
        out.put("id", offer.id()).put("class", offer.type().name());
        Json.putIfGiven(out, "epoch", offer.epoch() == 0 ? null : offer.epoch());
        return offer.held() ? out.put("held", true) : offer.orphaned() ? out.put("orphaned", true) : out;
    }

    private static ObjectNode write(GameTime time, ObjectNode out) {
        return out.put("tick", time.tick()).put("time", time.seconds()).put("paused", time.paused());
    }

    public static boolean isPercepts(Fields in) {
        return in.text("type").equals("percepts");
    }

    /**
     * Reads a notice; null if its type is one that a later version added.
     *
     * @param schema null until the welcome has brought it
     */
    public static @Nullable ToMind read(@Nullable Schema schema, Fields in) {
        String body = in.optionalText("body").orElse(null);
        String id = in.optionalText("id").orElse(null);
        return switch (in.text("type")) {
            case "welcome" -> readWelcome(schema, in);
            case "resumed" -> new ToMind.Resumed(in.integer("received"));
            case "current" -> new ToMind.Current(in.integer("attempt"));
            case "ack" -> new ToMind.Ack(in.integer("received", 0));
            case "bye" -> new ToMind.Bye();
            case "ok" -> new ToMind.Ok(in.ref(), body, id);
            case "inherited" -> JsonEstates.read(schema, in);
            case "answer" -> readAnswer(schema, in);
            case "error" -> new ToMind.Refused(in.ref(), in.text("code"), in.text("message"), body, id);
            case "offered" -> new ToMind.Offered(readOffer(schema, in));
            case "withdrawn" -> new ToMind.Withdrawn(in.id("id"));
            case "released" -> new ToMind.Released(in.text("body"), new Reason(in.text("code"), in.text("message")));
            case "time" -> new ToMind.Time(readTime(in));
            case "world" -> new ToMind.NewWorld(in.integer("world"));
            default -> null;
        };
    }

    /** A game that has restarted with the same schema keeps the one that its minds know. */
    private static ToMind.Welcome readWelcome(@Nullable Schema known, Fields in) {
        if (in.integer("protocol") != Limits.PROTOCOL) {
            throw new BadMessage(
                    "the game speaks protocol " + in.integer("protocol") + ", and this mind speaks " + Limits.PROTOCOL);
        }
        Schema given = Schema.fromJson(in.raw("schema").toString());
        Schema schema = known != null && known.toJson().equals(given.toJson()) ? known : given;
        List<BodyOffer> bodies = in.objects("bodies").stream()
                .map(offer -> readOffer(schema, offer))
                .toList();
        return new ToMind.Welcome(
                in.text("resume"),
                in.optionalText("game").orElse(""),
                schema,
                Set.copyOf(in.texts("unimplemented")),
                bodies,
                in.text("clock").equals(LOCK_STEP),
                readTime(in),
                in.integer("world"),
                readSeconds(in, "heartbeat"),
                readSeconds(in, "grace"));
    }

    private static ToMind.Answered readAnswer(@Nullable Schema schema, Fields in) {
        if (schema == null) {
            throw new BadMessage("an answer came before the welcome");
        }
        Concept type = schema.concept(in.text("class"), Concept.Kind.ANSWER);
        return new ToMind.Answered(in.ref(), in.id("body"), type.term(in.map("attributes")));
    }

    private static BodyOffer readOffer(@Nullable Schema schema, Fields in) {
        if (schema == null) {
            throw new BadMessage("a body was offered before the welcome");
        }
        return new BodyOffer(
                in.id("id"),
                schema.concept(in.text("class")),
                in.flag("held"),
                in.flag("orphaned"),
                in.integer("epoch", 0));
    }

    private static GameTime readTime(Fields in) {
        return new GameTime(in.integer("tick"), in.number("time"), in.flag("paused"));
    }
}
