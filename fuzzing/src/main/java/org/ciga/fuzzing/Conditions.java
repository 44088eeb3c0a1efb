package org.ciga.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ciga.fuzzing.Findings.require;

import java.util.List;
import java.util.stream.Stream;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Condition.Truth;
import org.ciga.ontology.Term;
import org.ciga.ontology.internal.syntax.ConditionParser;
import org.ciga.ontology.internal.syntax.ConditionPrinter;

/** The condition language: parsed, evaluated and printed. */
final class Conditions implements Target {
    private static final List<String> WRITTEN = List.of(
            "",
            "Crate and size > 0.5 and distance < 10",
            "not (Light or Handy) and true or false",
            "open or open = false or known heat and heat != -2.5e3",
            "label = 'th\\'é' or label != \"x\" or colour = red or colour = `sea green`",
            "position.x <= 1 and drift.y >= .5 and facing.z == 0 and known distance",
            "on = none or on != 'safe' or target = 'crate'",
            "tags contains 'dry' and gaps.count > 1 and holds contains 'crate' and shifts contains true",
            "gaps some (> 0 and not (= 3 or < 0.3)) or loads some >= 9223372036854775807",
            "`urn:y#Worker` and age >= 18 or ciga:Event and height < 3 or grade = 2 or pace != slow",
            "(".repeat(32) + "not ".repeat(32) + "Safe" + ")".repeat(32));

    @Override
    public List<byte[]> seeds() {
        return Texts.bytes(Stream.concat(WRITTEN.stream(), WRITTEN.stream().map(Conditions::printed)));
    }

    @Override
    public List<byte[]> dictionary() {
        List<Concept> classes = Yard.SCHEMA.concepts();
        return Texts.bytes(Stream.of(
                        classes.stream().map(Concept::name),
                        classes.stream()
                                .flatMap(type -> type.attributes().stream())
                                .map(Attribute::name),
                        Texts.NUMBERS.stream(),
                        Stream.of(" and ", " or ", "not ", "known ", " contains ", " some ", "distance", "none"),
                        Stream.of("true", "false", ".x", ".count", " <= ", " != ", " = ", "``", "''", "\\\\"))
                .flatMap(pieces -> pieces));
    }

    @Override
    public boolean accepts(byte[] input) {
        String text = new String(input, UTF_8);
        Condition condition;
        try {
            condition = Yard.SCHEMA.condition(text);
        } catch (IllegalArgumentException refusal) {
            if (!String.valueOf(refusal.getMessage()).startsWith("column ")) {
                throw refusal;
            }
            return false;
        }
        require(Yard.SCHEMA.condition(condition.text()).equals(condition), "a condition's text gives it back");
        Condition reread = Yard.SCHEMA.condition(printed(text));
        for (Concept type : Yard.SCHEMA.concepts()) {
            require(condition.evaluate(type) == reread.evaluate(type), "printing keeps what a class decides");
            condition.attributesRead(type);
        }
        for (Term thing : Yard.THINGS) {
            Truth truth = condition.evaluate(thing);
            require(truth == reread.evaluate(thing), "printing keeps the meaning");
            Truth byClass = condition.evaluate(thing.type());
            require(byClass == Truth.UNKNOWN || byClass == truth, "what a class decides holds of its members");
        }
        return true;
    }

    private static String printed(String text) {
        return ConditionPrinter.print(ConditionParser.parse(text));
    }
}
