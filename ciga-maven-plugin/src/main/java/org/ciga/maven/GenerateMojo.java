package org.ciga.maven;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.ciga.generator.Generator;
import org.ciga.generator.Side;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.OntologyException;
import org.ciga.ontology.Schema;

/** Generates typed Java from an ontology, and adds it to the project's sources. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class GenerateMojo extends AbstractMojo {

    /** The ontology's file. */
    @Parameter(required = true)
    File ontology;

    /** The package of the generated code. Each side gets a sub-package of it. */
    @Parameter(required = true)
    String packageName;

    /** What to generate for: game, mind or both. */
    @Parameter(defaultValue = "both")
    String sides;

    /** The source root to generate into. */
    @Parameter(defaultValue = "${project.build.directory}/generated-sources/ciga")
    File outputDirectory;

    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    @Override
    public void execute() throws MojoFailureException {
        Set<Side> chosen = chosenSides();
        try {
            Schema schema = load();
            schema.warnings().forEach(getLog()::warn);
            Generator.Result result = Generator.generate(schema, packageName, chosen, outputDirectory.toPath());
            getLog().info(packageName + " from " + ontology.getName() + ": "
                    + result.written().size() + " written, "
                    + result.unchanged().size() + " unchanged, "
                    + result.removed().size() + " removed");
        } catch (OntologyException | IllegalArgumentException | IOException e) {
            throw new MojoFailureException("cannot generate from " + ontology + ": " + e.getMessage(), e);
        }
        project.addCompileSourceRoot(outputDirectory.getPath());
    }

    /** Imports are looked for through the thread's class loader, which Maven sets to the plugin's alone. */
    private Schema load() throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader plugin = thread.getContextClassLoader();
        try (URLClassLoader withProject = new URLClassLoader(classPath(), plugin)) {
            thread.setContextClassLoader(withProject);
            return Ontologies.load(ontology.toPath());
        } finally {
            thread.setContextClassLoader(plugin);
        }
    }

    /** Has the project's resources in place of its output folder, which at this phase is empty or stale. */
    private URL[] classPath() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Resource resource : project.getResources()) {
            urls.add(new File(resource.getDirectory()).toURI().toURL());
        }
        for (Artifact dependency : project.getArtifacts()) {
            urls.add(dependency.getFile().toURI().toURL());
        }
        return urls.toArray(URL[]::new);
    }

    private Set<Side> chosenSides() throws MojoFailureException {
        return switch (sides.toLowerCase(Locale.ROOT)) {
            case "game" -> Set.of(Side.GAME);
            case "mind" -> Set.of(Side.MIND);
            case "both" -> Set.of(Side.GAME, Side.MIND);
            default -> throw new MojoFailureException("<sides> must be game, mind or both, not '" + sides + "'");
        };
    }
}
