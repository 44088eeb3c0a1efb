package org.ciga.generator;

import com.palantir.javapoet.ClassName;
import java.util.Set;
import org.ciga.ontology.Attribute;

/** The enum of one property, with every choice that any class allows for it, in the ontology's order. */
record Enumeration(ClassName type, Attribute sample, Set<String> choices) {}
