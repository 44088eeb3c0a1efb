package org.ciga.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Most changes to the bytes of JSON break its syntax, and get no further than Jackson. So beside plain inputs, this takes
 * those that start with {@link #EDITS}: the number of a seed, and then edits to it that leave it JSON.
 */
final class EditedJson implements Target {
    private static final byte EDITS = 1;
    private static final int EDIT_BYTES = 4;

    private static final String TEXT = "\"(?:[^\"\\\\]|\\\\.)*+\"";
    private static final String VALUE = TEXT + "|[-\\w.]+|\\[[^\\[\\]{}]*]";
    private static final Pattern PIECE = Pattern.compile(TEXT + ":|" + VALUE + "|.", Pattern.DOTALL);
    private static final List<String> ODDITIES = List.of(
            "null",
            "true",
            "false",
            "[]",
            "{}",
            "\"\"",
            "[null]",
            "[[]]",
            "[{}]",
            "\"\\u0000\"",
            "\"\\ud800\"",
            "\"e\\u0301\"",
            '"' + "x".repeat(257) + '"');

    private final Target target;
    private final List<byte[]> seeds;
    private final List<List<String>> piecesBySeed;
    private final List<String> names;
    private final List<String> values;

    EditedJson(Target target) {
        this.target = target;
        seeds = target.seeds();
        piecesBySeed = seeds.stream()
                .map(seed -> PIECE.matcher(new String(seed, UTF_8))
                        .results()
                        .map(MatchResult::group)
                        .toList())
                .toList();
        List<String> all =
                piecesBySeed.stream().flatMap(List::stream).distinct().toList();
        names = all.stream().filter(EditedJson::isName).toList();
        values = Stream.of(
                        all.stream().filter(EditedJson::isValue).toList(),
                        names.stream()
                                .map(name -> name.substring(0, name.length() - 1))
                                .toList(),
                        Texts.NUMBERS,
                        ODDITIES)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<byte[]> seeds() {
        return Stream.concat(seeds.stream(), IntStream.range(0, seeds.size()).mapToObj(i ->
                        new byte[] {EDITS, (byte) i}))
                .toList();
    }

    @Override
    public List<byte[]> dictionary() {
        return Texts.bytes(Stream.concat(names.stream(), values.stream()).filter(piece -> piece.length() < 32));
    }

    @Override
    public boolean accepts(byte[] input) {
        return target.accepts(input.length > 1 && input[0] == EDITS ? edited(input) : input);
    }

    private byte[] edited(byte[] input) {
        List<String> original = pick(piecesBySeed, Byte.toUnsignedInt(input[1]));
        List<String> pieces = new ArrayList<>(original);
        ByteBuffer edits = ByteBuffer.wrap(input, 2, input.length - 2);
        while (edits.remaining() >= EDIT_BYTES) {
            int at = edits.getChar() % pieces.size();
            int choice = edits.getChar();
            String piece = original.get(at);
            if (isName(piece)) {
                pieces.set(at, pick(names, choice));
            } else if (isValue(piece)) {
                pieces.set(at, pick(values, choice));
            } else if (piece.equals("{") || (piece.equals(",") && isName(original.get(at + 1)))) {
                pieces.set(at, piece + pick(names, choice) + pick(values, choice / names.size()) + ",");
            }
        }
        return String.join("", pieces).getBytes(UTF_8);
    }

    private static <T> T pick(List<T> items, int choice) {
        return items.get(choice % items.size());
    }

    private static boolean isName(String piece) {
        return piece.endsWith("\":");
    }

    private static boolean isValue(String piece) {
        return !isName(piece) && (piece.length() > 1 || Character.isDigit(piece.charAt(0)));
    }
}
