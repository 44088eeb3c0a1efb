package org.ciga.jme.bml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.app.SimpleApplication;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.font.BitmapText;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.jme.Scene;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Sensors;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuppetTest {
    private static final Schema SCHEMA = Ontologies.load(PuppetTest.class.getResource("/stage.ttl"));

    private final Node root = new Node();
    private final Node guide = person("guide");
    private final Node visitor = person("visitor");
    private final SimpleApplication application = new SimpleApplication() {
        {
            assetManager = new DesktopAssetManager(true);
            cam = new Camera(640, 480);
        }

        @Override
        public void simpleInitApp() {}
    };
    private Runnable animation = () -> {};
    private Playtest test;
    private Body mind;

    private Node person(String id) {
        Node person = new Node(id);
        person.setUserData(Scene.CLASS, "Person");
        person.setUserData(Scene.ID, id);
        person.attachChild(Mannequin.make());
        root.attachChild(person);
        return person;
    }

    @BeforeEach
    void start() {
        // The guide faces +x, and has the visitor ahead and to its left.
        guide.rotate(0, FastMath.HALF_PI, 0);
        visitor.move(3, 0, -3);
        Scene scene = new Scene(root);
        Puppet puppet = new Puppet()
                .name(Joint.HEAD, "skull", "head")
                .speaking(new Captions(application))
                .walking(scene.walking(1.5), 1.5, 1); // legs, their speed, and how near they go
        PhysicalBuilder game =
                PhysicalInterface.builder(SCHEMA).population(scene).install(puppet.toBml());
        test = Playtest.start(game.bridge(Spatial.class, "Person", b -> b.sensors(Sensors.sight(20))));
        test.eachTick(() -> {
            test.game().update(0.05);
            animation.run();
            root.updateLogicalState(0.05f);
            root.updateGeometricState();
        });
        test.step();
        mind = test.drive("guide");
    }

    @AfterEach
    void close() {
        test.close();
    }

    private ActionHandle send(String behaviours) {
        return mind.act("PerformBml", Map.of("markup", "<bml id='b'>" + behaviours + "</bml>"));
    }

    private ActionHandle play(String behaviours, double seconds) {
        ActionHandle block = send(behaviours);
        test.step(1 + (int) Math.round(seconds / 0.05));
        assertThat(block.isDone()).as("%s", block).isFalse();
        return block;
    }

    private Vector3f place(String name) {
        return guide.getChild(name).getWorldTranslation().clone();
    }

    private double degreesOff(String name, Vector3f localAxis, Vector3f target) {
        Vector3f axis = guide.getChild(name).getWorldRotation().mult(localAxis);
        return Math.toDegrees(axis.angleBetween(target.subtract(place(name)).normalize()));
    }

    private Vector3f visitorsFace() {
        return visitor.getChild("head").getWorldBound().getCenter();
    }

    private List<String> pose() {
        List<String> pose = new ArrayList<>();
        guide.depthFirstTraversal(spatial -> pose.add(spatial.getLocalTransform() + " " + spatial.getNumControls()));
        return pose;
    }

    @ParameterizedTest
    @ValueSource(strings = {"NECK", "WAIST"})
    void aGazeFacesItsTargetAndFollowsIt(String influence) {
        visitor.move(0, 1, 0);
        play("<gaze id='z' target='visitor' influence='" + influence + "'/>", 0.5);
        assertThat(degreesOff("head", Vector3f.UNIT_Z, visitorsFace())).isLessThan(0.5);

        visitor.move(0, 0, 5);
        test.step();
        assertThat(degreesOff("head", Vector3f.UNIT_Z, visitorsFace())).isLessThan(0.5);
    }

    @Test
    void anArmPointsAtItsTargetHoweverItLayAtRest() {
        guide.getChild("leftArm").rotate(0.3f, 0, FastMath.HALF_PI);
        play("<pointing id='p' target='visitor' mode='LEFT_HAND'/>", 0.6);

        assertThat(degreesOff("leftArm", Vector3f.UNIT_Y.negate(), visitorsFace()))
                .isLessThan(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <gesture id='x' lexeme='WAVE'/>                                   | rightForearm box | 1  | 1
            <gesture id='x' lexeme='BEAT' mode='LEFT_HAND'/>                  | leftForearm box  | 0  | 1
            <gesture id='x' lexeme='SHRUG'/>                                  | leftForearm box  | 2  | -1
            <gesture id='x' lexeme='OFFER'/>                                  | rightForearm box | 2  | 1
            <head id='x' lexeme='NOD' start='0' stroke='0.6'/>                | mouth            | 1  | -1
            <head id='x' lexeme='SHAKE' start='0' stroke='1.1'/>              | mouth            | 2  | -1
            <faceLexeme id='x' lexeme='RAISE_LEFT_BROW' amount='1'/>          | leftBrow         | 1  | 1
            <face id='x'><facs au='15' side='RIGHT' amount='1'/></face>       | rightMouthCorner | 1  | -1
            <posture id='x'><stance type='SITTING'/></posture>                | head             | 1  | -1
            <posture id='x'><pose part='TORSO' lexeme='LEANING_FORWARD'/></posture> | head       | 0  | 1
            """)
    void eachMovesItsPartTheRightWayAndLeavesTheFigureAsItWas(String behaviour, String part, int axis, int sign) {
        List<String> rest = pose();
        Vector3f before = place(part);

        ActionHandle block = play(behaviour, 0.6);

        assertThat(sign * place(part).subtract(before).get(axis)).isGreaterThan(0.01f);
        assertThat(test.finish(block).succeeded()).isTrue();
        assertThat(pose()).isEqualTo(rest);
    }

    @Test
    void aShiftStaysBeneathLaterBehavioursUntilTheNextShift() {
        Node porter = person("porter");
        porter.move(3, 0, 3);
        test.finish(send(
                "<gazeShift id='z' target='visitor'/><postureShift id='p'><stance type='SITTING'/></postureShift>"));
        test.finish(send("<gaze id='z' target='porter'/><head id='h' lexeme='NOD'/>"));
        assertThat(degreesOff("head", Vector3f.UNIT_Z, visitorsFace())).isLessThan(0.5);
        assertThat(place("hips").y).isCloseTo(0.45f, within(1e-3f));

        test.finish(send(
                "<gazeShift id='z' target='porter'/><postureShift id='p'><stance type='STANDING'/></postureShift>"));
        assertThat(degreesOff(
                        "head",
                        Vector3f.UNIT_Z,
                        porter.getChild("head").getWorldBound().getCenter()))
                .isLessThan(0.5);
        assertThat(place("hips").y).isCloseTo(0.9f, within(1e-3f));
    }

    @Test
    void anotherAnimationKeepsItsPoseOnceTheBehaviourIsAborted() {
        Quaternion tilted = new Quaternion().fromAngles(0, 0, 0.2f);
        ActionHandle block = play("<gaze id='z' target='visitor'/>", 0.4);
        animation = () -> guide.getChild("head").setLocalRotation(tilted);
        test.step();
        assertThat(degreesOff("head", Vector3f.UNIT_Z, visitorsFace())).isLessThan(0.5);

        animation = () -> {};
        block.abort();
        test.finish(block);
        assertThat(guide.getChild("head").getLocalRotation()).isEqualTo(tilted);
    }

    @Test
    void partsAreLookedUpAsEachBehaviourStarts() {
        ActionHandle block = play("<gesture id='g' lexeme='WAVE'/><gaze id='z' target='visitor' start='1'/>", 0.5);
        guide.detachAllChildren();
        guide.attachChild(new Geometry("Skull", new Box(0.1f, 0.1f, 0.1f)).move(0, 1, 0));
        test.step(20);

        assertThat(degreesOff("Skull", Vector3f.UNIT_Z, visitorsFace())).isLessThan(0.5);
        assertThat(test.finish(block).succeeded()).isTrue();
        assertThat(test.finish(send("<gesture id='g' lexeme='WAVE'/>"))
                        .cause()
                        .orElseThrow()
                        .message())
                .endsWith("no spatial named RIGHT_ARM");
        assertThat(test.finish(send("<gesture id='g' lexeme='JUGGLE'/>"))
                        .cause()
                        .orElseThrow()
                        .message())
                .endsWith("'JUGGLE' is none of [BEAT, OFFER, SHRUG, WAVE]");
    }

    @Test
    void aCaptionGrowsWithItsSyncPointsAndGoesAtTheEnd() {
        ActionHandle block =
                play("<speech id='s'><text>Good morning, <sync id='m'/>dear visitors!</text></speech>", 0.95);
        BitmapText caption =
                application.getGuiNode().descendantMatches(BitmapText.class).get(0);
        assertThat(caption.getText()).isEqualTo("guide: Good morning,");

        test.step();
        assertThat(caption.getText()).isEqualTo("guide: Good morning, dear");
        test.finish(block);
        assertThat(application.getGuiNode().getChildren()).isEmpty();
    }

    @Test
    void aWalkEndsAMetreFromItsTarget() {
        assertThat(test.finish(send("<locomotion id='l' target='visitor'/>")).succeeded())
                .isTrue();
        assertThat(guide.getWorldTranslation().distance(visitor.getWorldTranslation()))
                .isCloseTo(1, within(0.01f));
    }

    @Test
    void aTargetsHeadIsFoundWhateverItsPunctuationToo() {
        Vector3f face = visitorsFace().clone();
        visitor.getChild("head").setName("_Head");
        play("<gaze id='z' target='visitor'/>", 0.5);

        assertThat(degreesOff("head", Vector3f.UNIT_Z, face)).isLessThan(0.5);
    }
}
