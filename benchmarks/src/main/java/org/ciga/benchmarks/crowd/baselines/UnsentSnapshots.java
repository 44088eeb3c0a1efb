package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Variant;

/** Snapshots that are encoded and then dropped, so that they pay for no socket. */
final class UnsentSnapshots implements Variant {
    private final Crowd crowd;
    private final JsonFactory format;
    private final Tally tally = new Tally();
    private final Snapshots snapshots;

    UnsentSnapshots(Crowd crowd, JsonFactory format, Snapshots.Opener opener) {
        this.crowd = crowd;
        this.format = format;
        try {
            snapshots = opener.open(crowd, format, tally);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void sense() {
        try {
            snapshots.write();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long bytes() {
        return tally.bytes;
    }

    @Override
    public long prove() {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        tally.destination = kept;
        sense();
        tally.destination = OutputStream.nullOutputStream();
        List<List<EntityCodec.Parsed>> views = new ArrayList<>();
        try (JsonParser in = format.createParser(kept.toByteArray())) {
            while (in.nextToken() != null) {
                views.add(EntityCodec.readView(in));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return EntityCodec.prove(crowd, views);
    }
}
