package org.ciga.fuzzing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** Where the fuzzer keeps its files for one parser. */
record Results(Path corpus, Path findings, Path dictionary) {
    static Results of(Parser parser) throws IOException {
        Path folder = Path.of(System.getProperty("ciga.fuzzing.results", "target"), parser.toString());
        return new Results(
                Files.createDirectories(folder.resolve("corpus")),
                Files.createDirectories(folder.resolve("findings")),
                folder.resolve("dictionary"));
    }

    void startFrom(Target target) throws IOException {
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        HexFormat escaped = HexFormat.of().withPrefix("\\x");
        Files.write(
                dictionary,
                target.dictionary().stream()
                        .map(piece -> '"' + escaped.formatHex(piece) + '"')
                        .toList());
    }
}
