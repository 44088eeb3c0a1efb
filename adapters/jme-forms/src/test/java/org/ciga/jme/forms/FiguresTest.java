package org.ciga.jme.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.bounding.BoundingBox;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.math.Triangle;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.forms.FormLibrary;
import org.ciga.forms.Forms;
import org.ciga.jme.Scene;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");
    private static final Schema SCHEMA = Ontologies.load(FiguresTest.class.getResource("/zoo.ttl"));

    private final Node rootNode = new Node();
    private AssetManager assetManager;
    private Figures drawing;
    private Playtest test;
    private Node keeper;
    private Body me;

    @BeforeEach
    void open() {
        ENGINE_LOG.setLevel(Level.SEVERE);
        assetManager = new DesktopAssetManager(true);

        FormLibrary library = FormLibrary.read(getClass().getResource("/zoo"));
        Forms<Node> forms = new Forms<>(Node.class, library).startingAs(node -> "Bird");
        Figures figures = new Figures(forms).load(library, assetManager, "zoo");
        PhysicalBuilder game = PhysicalInterface.builder(SCHEMA);
        game.population(new Scene(rootNode)).install(forms).install(figures);

        drawing = figures;
        test = Playtest.start(game);
        keeper = keeper("keeper");
        test.step();
        me = test.drive("keeper");
    }

    private Node keeper(String id) {
        Node node = new Node(id);
        node.setUserData(Scene.CLASS, "Keeper");
        node.setUserData(Scene.ID, id);
        rootNode.attachChild(node);
        return node;
    }

    @AfterEach
    void close() {
        test.close();
    }

    private static void assertReaches(Spatial spatial, float x, float y) {
        Vector3f corner = ((BoundingBox) spatial.getWorldBound()).getMax(null);
        assertThat(corner.x).isCloseTo(x, within(1e-4f));
        assertThat(corner.y).isCloseTo(y, within(1e-4f));
    }

    private void change(String action, Map<String, ?> arguments) {
        assertThat(test.finish(me.act(action, arguments)).succeeded()).isTrue();
    }

    @Test
    void anElementMorphsAndTurnsWhileThatOfAnotherBodyStays() {
        Node other = keeper("other");
        assertReaches(keeper, 1, 3);
        assertThat(((Geometry) keeper.getChild("piece"))
                        .getMaterial()
                        .getTextureParam("DiffuseMap")
                        .getTextureValue()
                        .getName())
                .isEqualTo("zoo/parts/skin.png");

        ActionHandle raise = me.act("TriggerAnimation", Map.of("bodyPart", "Bird.wing", "elementAnimation", "raise"));
        test.step(5);
        assertReaches(keeper, 1, 4);
        test.finish(raise);
        assertReaches(keeper, 0, 3);
        assertReaches(other, 1, 3);
    }

    @Test
    void theNodesFollowTheTreeAndAPartIsFoundByItsGroupToo() {
        change("SwapPart", Map.of("bodyPart", "Bird.wing", "form", "Fin"));
        assertThat(keeper.getChild("wing")).isNull();
        assertThat(keeper.getChild("Fin").getParent()).isSameAs(keeper.getChild("limb"));
        assertReaches(keeper, 2, 8);

        change("TurnPartOff", Map.of("bodyPart", "Bird.Fin"));
        assertThat(keeper.getTriangleCount()).isZero();
        change("TurnPartOn", Map.of("bodyPart", "Bird.Fin"));
        assertReaches(keeper, 2, 8);

        test.game().newWorld(() -> {});
        test.step();
        assertThat(keeper.getChildren()).hasSize(1);
        assertReaches(keeper, 1, 3);
    }

    @Test
    void aMirroredPartTurnsAsItsMirrorImageAndShowsItsOutside() {
        Node other = keeper("other");
        change("AdoptForm", Map.of("form", "LeftHandedBird"));
        change("TriggerAnimation", Map.of("bodyPart", "LeftHandedBird.wing", "elementAnimation", "raise"));
        assertReaches(keeper, 3, 3);
        for (Node body : List.of(keeper, other)) {
            Geometry piece = (Geometry) body.getChild("piece");
            Triangle first = new Triangle();
            piece.getMesh().getTriangle(0, first);
            List.of(first.get1(), first.get2(), first.get3()).forEach(corner -> piece.localToWorld(corner, corner));
            assertThat(first.getNormal().z).as("the side that is drawn").isPositive();
            assertThat(piece.getMaterial().getAdditionalRenderState().getFaceCullMode())
                    .as("before the engine flips it for a negative scale")
                    .isEqualTo(body.equals(keeper) ? FaceCullMode.Front : FaceCullMode.Back);
        }
    }

    @Test
    void aPartsNodeIsLeftWhereTheGameMovesIt() {
        keeper.getChild("limb").move(0, 10, 0);
        change("AddPart", Map.of("bodyPart", "Bird", "form", "Fin"));
        assertReaches(keeper, 2, 13);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <key time='1' geometry='two.obj'/>     | two.obj has meshes of [2] triangles, and one.obj of [1]
            <key time='1' geometry='notes.txt'/>   | the engine cannot load notes.txt
            <texture file='one.obj'/>              | the engine cannot load one.obj
            """)
    void aFileThatDoesNotSuitIsNamedAsTheLibraryLoads(String line, String words, @TempDir Path folder)
            throws IOException {
        String triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        Files.writeString(folder.resolve("one.obj"), triangle);
        Files.writeString(folder.resolve("two.obj"), triangle + "f 3 2 1\n");
        Files.writeString(folder.resolve("notes.txt"), "no model");
        Files.writeString(
                folder.resolve("a.bfed"),
                "<element name='a'><key time='0' geometry='one.obj'/>\n" + line + "</element>");
        assetManager.registerLocator(folder.toString(), FileLocator.class);
        assertThatThrownBy(() -> drawing.load(FormLibrary.read(folder), assetManager, ""))
                .hasMessageStartingWith("a.bfed:2: " + words);
    }
}
