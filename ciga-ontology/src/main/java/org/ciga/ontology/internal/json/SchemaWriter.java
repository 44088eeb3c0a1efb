package org.ciga.ontology.internal.json;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ciga.ontology.internal.declared.AttributeDeclaration;
import org.ciga.ontology.internal.declared.Bound;
import org.ciga.ontology.internal.declared.ClassDeclaration;
import org.ciga.ontology.internal.declared.ClassDeclaration.Traits;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.PropertyDeclaration;
import org.ciga.ontology.internal.declared.SchemaDeclaration;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.ciga.ontology.internal.naming.TermName;
import org.jspecify.annotations.Nullable;

/** Writes a schema as one line of JSON, leaving out what is empty, false or the default. */
public final class SchemaWriter {
    static final int VERSION = 1;

    private SchemaWriter() {}

    public static String write(SchemaDeclaration schema) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("version", VERSION);
        putTexts(json, "senses", schema.senses());
        putTexts(json, "resources", schema.resources());
        putObjects(json, "properties", schema.properties(), SchemaWriter::writeProperty);
        putObjects(json, "classes", schema.classes(), SchemaWriter::writeClass);
        putTexts(json, "warnings", schema.warnings());
        return json.toString();
    }

    private static void writeProperty(ObjectNode json, PropertyDeclaration property) {
        writeTerm(json, property.term(), property.description(), property.annotations());
        putTexts(json, "senses", property.senses());
        putUnless("", json, "unit", property.unit());
        if (property.smallestChange() != 0) {
            json.put("smallestChange", property.smallestChange());
        }
    }

    private static void writeClass(ObjectNode json, ClassDeclaration declared) {
        writeTerm(json, declared.term(), declared.description(), declared.annotations());
        json.put("kind", declared.root().name().toLowerCase(Locale.ROOT));
        putTexts(json, "parents", declared.parents());
        declared.definition().ifPresent(text -> json.put("definition", text));
        putObjects(json, "attributes", declared.attributes(), SchemaWriter::writeAttribute);
        putObjects(json, "affordances", declared.affordances(), (item, afforded) -> {
            item.put("action", afforded.action());
            putUnless("true", item, "when", afforded.condition());
        });
        writeTraits(json, declared.traits());
        putTexts(json, "metaClasses", declared.metaClasses());
    }

    private static void writeTerm(
            ObjectNode json, TermName term, String description, Map<String, List<String>> annotations) {
        json.put("name", term.name()).put("prefix", term.prefix()).put("iri", term.iri());
        putUnless("", json, "description", description);
        annotations.forEach((name, values) -> putTexts(json.withObjectProperty("annotations"), name, values));
    }

    private static void writeTraits(ObjectNode json, Traits traits) {
        putTexts(json, "senses", traits.senses());
        putFlag(json, "salient", traits.salient());
        traits.loudness().ifPresent(decibels -> json.put("loudness", decibels));
        putTexts(json, "resources", traits.resources());
        putObjects(json, "slots", traits.slots(), (item, slot) -> {
            item.put("name", slot.name());
            slot.offset().forEach(item.putArray("offset")::add);
            slot.facing().forEach(item.putArray("facing")::add);
            slot.action().ifPresent(action -> item.put("action", action));
        });
    }

    private static void writeAttribute(ObjectNode json, AttributeDeclaration attribute) {
        ValueSpace values = attribute.values();
        json.put("name", attribute.property()).put("type", values.type().name().toLowerCase(Locale.ROOT));
        putFlag(json, "list", attribute.list());
        putUnless(0, json, "minCount", attribute.minCount());
        putUnless(attribute.list() ? Core.MAX_SIZE : 1, json, "maxCount", attribute.maxCount());
        values.choices().forEach(choice -> json.withArrayProperty("choices").addPOJO(choice));
        putBound(json, "min", values.min());
        putBound(json, "max", values.max());
        putUnless(0, json, "minLength", values.minLength());
        putUnless(Core.MAX_SIZE, json, "maxLength", values.maxLength());
        putUnless("true", json, "referent", attribute.referent());
    }

    private static void putBound(ObjectNode json, String field, @Nullable Bound bound) {
        if (bound != null) {
            json.put(field, bound.value());
            putFlag(json, field + "Exclusive", bound.exclusive());
        }
    }

    private static void putFlag(ObjectNode json, String field, boolean value) {
        putUnless(false, json, field, value);
    }

    private static void putUnless(Object usual, ObjectNode json, String field, Object value) {
        if (!value.equals(usual)) {
            json.putPOJO(field, value);
        }
    }

    private static void putTexts(ObjectNode json, String field, List<String> texts) {
        texts.forEach(text -> json.withArrayProperty(field).add(text));
    }

    private static <T> void putObjects(ObjectNode json, String field, List<T> items, BiConsumer<ObjectNode, T> writer) {
        items.forEach(item -> writer.accept(json.withArrayProperty(field).addObject(), item));
    }
}
