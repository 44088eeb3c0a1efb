package org.ciga.ontology.internal.declared;

import java.util.List;
import java.util.Map;
import org.ciga.ontology.internal.naming.TermName;

/**
 * What holds of a property on every class that has it.
 *
 * @param senses as declared; if empty, the kind of the owning class decides
 */
public record PropertyDeclaration(
        TermName term,
        String description,
        List<String> senses,
        String unit,
        double smallestChange,
        Map<String, List<String>> annotations) {}
