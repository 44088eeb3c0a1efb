package org.ciga.ontology.internal.syntax;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts the text of a condition into tokens. */
final class Tokens {
    enum Sort {
        KEYWORD,
        WORD,
        QUOTED_NAME,
        STRING,
        NUMBER,
        SYMBOL,
        END
    }

    record Token(Sort sort, String text, int column) {
        boolean is(String keywordOrSymbol) {
            return (sort == Sort.KEYWORD || sort == Sort.SYMBOL) && text.equals(keywordOrSymbol);
        }

        boolean isName() {
            return sort == Sort.WORD || sort == Sort.QUOTED_NAME;
        }
    }

    private static final Set<String> KEYWORDS =
            Set.of("and", "or", "not", "true", "false", "none", "known", "contains", "some", "distance");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_:-]*");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");
    private static final Pattern SYMBOL = Pattern.compile("[<>=!]=|[<>=().]");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\uFEFF]+");

    private final String text;
    private int at;

    Tokens(String text) {
        this.text = text;
    }

    static boolean isPlainWord(String name) {
        return WORD.matcher(name).matches() && !KEYWORDS.contains(name);
    }

    Token next() {
        take(SPACE);
        int column = at + 1;
        if (at == text.length()) {
            return new Token(Sort.END, "", column);
        }
        int first = text.codePointAt(at);
        if (first == '"' || first == '\'' || first == '`') {
            return new Token(first == '`' ? Sort.QUOTED_NAME : Sort.STRING, takeQuoted(), column);
        }
        String word = take(WORD);
        if (word != null) {
            return new Token(KEYWORDS.contains(word) ? Sort.KEYWORD : Sort.WORD, word, column);
        }
        String number = take(NUMBER);
        if (number != null) {
            return new Token(Sort.NUMBER, number, column);
        }
        String symbol = take(SYMBOL);
        if (symbol != null) {
            return new Token(Sort.SYMBOL, symbol.equals("==") ? "=" : symbol, column);
        }
        String advice = switch (first) {
            case '&' -> "; write 'and'";
            case '|' -> "; write 'or'";
            case '!' -> "; write 'not'";
            default -> "";
        };
        throw ConditionParser.error(column, "unexpected '" + Character.toString(first) + "'" + advice);
    }

    private @Nullable String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    private String takeQuoted() {
        int column = at + 1;
        char quote = text.charAt(at++);
        StringBuilder content = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == quote) {
                return content.toString();
            }
            boolean escapes = next == '\\' && at < text.length() && "\\\"'`".indexOf(text.charAt(at)) >= 0;
            content.append(escapes ? text.charAt(at++) : next);
        }
        throw ConditionParser.error(column, "the " + quote + " that opens here is never closed");
    }
}
