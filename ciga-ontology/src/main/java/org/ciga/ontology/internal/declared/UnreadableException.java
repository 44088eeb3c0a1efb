package org.ciga.ontology.internal.declared;

import java.util.List;

/** Input that gives no declaration at all. */
public final class UnreadableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] problems;

    public UnreadableException(List<String> problems) {
        super(String.join("\n", problems));
        this.problems = problems.toArray(String[]::new);
    }

    public UnreadableException(String problem) {
        this(List.of(problem));
    }

    public List<String> problems() {
        return List.of(problems);
    }
}
