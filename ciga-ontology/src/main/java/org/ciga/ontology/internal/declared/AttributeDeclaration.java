package org.ciga.ontology.internal.declared;

/**
 * A property as it applies to one class.
 *
 * @param minCount above zero if a value is required
 * @param referent the condition on a referred object
 */
public record AttributeDeclaration(
        String property, ValueSpace values, boolean list, int minCount, int maxCount, String referent) {}
