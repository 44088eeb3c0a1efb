package org.ciga.fuzzing;

import java.util.List;
import java.util.stream.Stream;
import org.ciga.transport.internal.binary.BinaryRequests;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;

/** The binary decoder of a game, which keeps nothing from one request to the next. */
final class BinaryToGame implements Target {
    private static final int ACT = 0;
    private static final int DONE = 1;

    @Override
    public List<byte[]> seeds() {
        return Stream.concat(
                        Story.acts().stream()
                                .map(act -> Messages.binary(ACT, out -> BinaryRequests.write(Yard.SCHEMA, act, out))),
                        Stream.of(
                                Messages.binary(DONE, out -> BinaryRequests.write(new ToGame.Done(null, "a", 7), out))))
                .toList();
    }

    @Override
    public List<byte[]> dictionary() {
        return Messages.binaryDictionary();
    }

    @Override
    public boolean accepts(byte[] input) {
        ByteReader in = new ByteReader(input, 1, input.length, Limits.REQUEST_WEIGHT);
        ToGame request;
        try {
            request = input.length > 0 && input[0] == DONE
                    ? BinaryRequests.readDone(in)
                    : BinaryRequests.readAct(Yard.SCHEMA, in);
        } catch (BadMessage refusal) {
            Serving.answer(refusal.answer(null, null, null));
            return false;
        }
        return Serving.serve(request);
    }
}
