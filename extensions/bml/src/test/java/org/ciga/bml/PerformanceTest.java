package org.ciga.bml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.Term;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerformanceTest {
    private static final String WALK = "<locomotion id='l' target='visitor' start='0' end='1'/>";
    private static final Instruction DANCE = Instruction.of("Dance");
    /** One second to its sync point, and one more to its end. */
    private static final String SPEECH =
            "<speech id='s'><text>Good morning, <sync id='m'/>dear visitors!</text></speech>";

    private final Hall hall = new Hall();

    @AfterEach
    void close() {
        hall.close();
        assertThat(hall.faults).isEmpty();
    }

    private static void assertFailed(ActionPercept outcome, String code, String... words) {
        assertThat(outcome.status()).isEqualTo(ActionStatus.FAILED);
        assertThat(outcome.cause().orElseThrow().code()).isEqualTo(code);
        assertThat(outcome.cause().orElseThrow().message()).contains(words);
    }

    @Test
    void aStrokeFallsOnItsWordAGazeHoldsForTheSpeechAndAllIsPredictedAndReported() {
        ActionPercept outcome = hall.perform(SPEECH + """
                <gesture id='g' lexeme='BEAT' stroke='s:m + 0.2'/>
                <gaze id='z' target='visitor' start='s:start' end='s:end'/>""");

        assertThat(outcome.succeeded()).isTrue();
        assertThat(hall.predicted("s")).containsExactly(0.0, 1.0, 2.0);
        assertThat(hall.predicted("g")).containsExactly(0.55, 0.85, 0.9, 1.2, 1.5, 1.55, 1.95);
        assertThat(hall.predicted("z")).containsExactly(0.0, 0.3, 1.7, 2.0);
        assertThat(hall.reached("g", "stroke") - hall.reached("s", "m")).isCloseTo(0.2, within(1e-9));
        Term prediction = hall.reports("BlockPrediction").get(0);
        assertThat(prediction.number("globalStart")).isEqualTo(hall.reached("b", "start"));
        assertThat(prediction.number("globalEnd")).isEqualTo(hall.reached("b", "end"));
        assertThat(hall.reports("SyncPointProgress")).hasSize(3 + 7 + 4);
        assertThat(hall.log).containsExactly("s starts", "z starts", "g starts", "g ends", "s ends", "z ends");
    }

    @Test
    void speechWaitsForAGesturesPreparation() {
        hall.perform(SPEECH + "<gesture id='g' lexeme='BEAT' stroke='s:start'/>");

        assertThat(hall.predicted("s")).containsExactly(0.65, 1.65, 2.65);
    }

    @Test
    void constraintsSynchronizeAndOrder() {
        hall.perform(SPEECH + """
                <wait id='a' duration='1'/><wait id='b' duration='0.5'/><wait id='c' duration='3'/>
                <constraint>
                  <synchronize><sync ref='a:start'/><sync ref='s:end + 1'/></synchronize>
                  <after ref='a:end'><sync ref='b:start'/></after>
                  <before ref='s:m'><sync ref='c:end'/></before>
                </constraint>""");

        assertThat(Stream.of("c", "s", "a", "b").map(id -> hall.predicted(id).get(0)))
                .containsExactly(0.0, 2.0, 5.0, 6.0);
    }

    @Test
    void everyBehaviourOfTheStandardReachesItsRealizer() {
        List<String> seen = new ArrayList<>();
        for (BehaviourType type : BehaviourType.values()) {
            hall.bml.realize(
                    type, cue -> Actions.instant(() -> cue.behaviour().parts().forEach(part -> seen.add(part.name()))));
        }

        hall.perform(SPEECH + """
                <gesture id='a' lexeme='BEAT' mode='LEFT_HAND'/><pointing id='b' target='visitor' mode='RIGHT_HAND'/>
                <gaze id='c' target='visitor' influence='NECK' offsetAngle='10' offsetDirection='UPLEFT'/>
                <gazeShift id='d' target='visitor'/><headDirectionShift id='e' target='visitor'/>
                <head id='f' lexeme='NOD' repetition='2' amount='1'/><faceLexeme id='g' lexeme='RAISE_BROWS' attackPeak='1'/>
                <faceFacs xmlns='http://www.bml-initiative.org/bml/coreextensions-1.0' id='h' au='12' side='LEFT'/>
                <face id='i'><lexeme lexeme='OPEN_LIPS' amount='0.2'/></face><faceShift id='j'><facs au='4'/></faceShift>
                <posture id='k'><stance type='SITTING'/></posture>
                <postureShift id='l'><pose part='ARMS' lexeme='ARMS_CROSSED'/></postureShift>
                <locomotion id='m' target='visitor' manner='WALK'/><wait id='n' max-wait='1'/>""");

        assertThat(hall.warnings()).isEmpty();
        assertThat(hall.reports("BehaviourPrediction")).hasSameSizeAs(BehaviourType.values());
        assertThat(seen).containsExactly("lexeme", "facs", "stance", "pose");
    }

    @Test
    void anImpossibleScheduleIsRefusedWithItsCycleAndNothingStarts() {
        ActionPercept outcome = hall.perform(
                "\n" + SPEECH.replace("'s'", "'s' start='g:end'") + "\n<gesture id='g' lexeme='BEAT' start='s:m'/>");

        assertFailed(
                outcome,
                "impossible-to-schedule",
                "line 3, column 1: this cycle is 1.14 s too long: g:start = s:m (line 3, column 1)"
                        + " -> g:start to g:end takes at least 0.14 s -> s:start = g:end (line 2, column 1)"
                        + " -> s:start to s:m takes 1 s");
        assertThat(hall.warnings()).containsExactly(" IMPOSSIBLE_TO_SCHEDULE");
        assertThat(hall.log).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <posture id='x'/>                                | BEHAVIOR_TYPE_NOT_SUPPORTED
            <dance id='x'/>                                  | BEHAVIOR_TYPE_NOT_SUPPORTED
            <my:dance xmlns:my='urn:my' id='x'/>             | CUSTOM_BEHAVIOUR_NOT_SUPPORTED
            <gaze id='x' target='nobody'/>                   | NO_SUCH_TARGET
            <wait id='x' start='other:s:end'/>               | IMPOSSIBLE_TO_SCHEDULE
            <head id='x' lexeme='NOD'/>                      | CANNOT_CREATE_BEHAVIOR
            """)
    void whatCannotBeDoneIsDroppedUnlessItIsRequiredOrAllThereIs(String behaviour, String warning) {
        hall.bml.realize(BehaviourType.HEAD, cue -> seconds -> Step.fail("stiff", "its neck is stiff"));
        String code = warning.toLowerCase(Locale.ROOT).replace('_', '-');

        assertThat(hall.perform(SPEECH + behaviour).succeeded()).isTrue();
        assertThat(hall.warnings()).containsExactly("x " + warning);
        assertFailed(hall.perform(SPEECH + "<required>" + behaviour + "</required>"), code, "line 1, column ");
        assertFailed(hall.perform(behaviour), code, "line 1, column ");
        assertThat(hall.warnings()).hasSize(3);
        assertThat(Collections.frequency(hall.log, "s ends")).isEqualTo(Collections.frequency(hall.log, "s starts"));
    }

    @Test
    void whatIsTimedByADroppedBehaviourGoesWithIt() {
        String loose = "<constraint><before ref='x:end'><sync ref='s:end'/></before></constraint>";

        hall.perform(SPEECH + "<wait id='z' start='y:end'/><wait id='y' start='x:end'/><posture id='x'/>" + loose);

        assertThat(hall.warnings())
                .containsExactly(
                        "x BEHAVIOR_TYPE_NOT_SUPPORTED",
                        "y IMPOSSIBLE_TO_SCHEDULE",
                        " IMPOSSIBLE_TO_SCHEDULE",
                        "z IMPOSSIBLE_TO_SCHEDULE");
        assertFailed(
                hall.perform(SPEECH + "<posture id='x'/><required>" + loose + "</required>"),
                "impossible-to-schedule",
                "x:end, which was dropped");
    }

    @Test
    void anUnknownAttributeIsIgnoredWithAWarning() {
        assertThat(hall.perform("<head id='h' lexeme='NOD' strok='1'/>").succeeded())
                .isTrue();
        assertThat(hall.warnings()).containsExactly("h CUSTOM_ATTRIBUTE_NOT_SUPPORTED");
    }

    @Test
    void badOrOverlongTextNeverStarts() {
        assertFailed(hall.perform("<wait>"), "parsing-failure", "line 1, column ");
        assertThat(hall.warnings()).containsExactly(" PARSING_FAILURE");
        assertThat(hall.perform(" ".repeat(32_768)).status()).isEqualTo(ActionStatus.REJECTED);
    }

    @Test
    void aMergedBlockRunsBesideAnEarlierOneMayFollowItsTimesAndCannotTakeItsVoice() {
        hall.send("one", "MERGE", SPEECH);
        hall.test.step(3);

        hall.test.finish(hall.send("two", "MERGE", """
                <speech id='rude'><text>Quiet!</text></speech><head id='h' lexeme='NOD' stroke='one:s:m'/>
                <speech id='polite' start='one:end'><text>Thanks.</text></speech>"""));

        assertThat(hall.warnings()).containsExactly("rude IMPOSSIBLE_TO_SCHEDULE");
        assertThat(hall.reached("h", "stroke")).isEqualTo(hall.reached("s", "m"));
        assertThat(hall.log).containsSubsequence("s ends", "polite starts");
        assertThat(hall.reached("polite", "start")).isEqualTo(hall.reached("s", "end"));
    }

    @Test
    void ofTwoThatNeedOneHandTheRequiredOneStays() {
        hall.perform("""
                <gesture id='a' lexeme='BEAT'/><gesture id='left' lexeme='BEAT' mode='LEFT_HAND'/>
                <required><pointing id='b' target='visitor'/></required>""");

        assertThat(hall.warnings()).containsExactly("a IMPOSSIBLE_TO_SCHEDULE");
    }

    @Test
    void anAppendedBlockStartsAsAllEarlierOnesHaveEndedHoweverTheyDid() {
        hall.send("one", "MERGE", SPEECH);
        ActionHandle endless = hall.send("two", "MERGE", "<wait id='w' duration='99'/>");
        ActionHandle third = hall.send("three", "APPEND", SPEECH);
        ActionHandle fourth = hall.send("four", "APPEND", SPEECH);
        hall.test.step(30);
        endless.abort();
        hall.test.finish(fourth);

        assertThat(third.feedback().succeeded()).isTrue();
        assertThat(hall.reached("three", "start")).isEqualTo(hall.reached("two", "end"));
        assertThat(hall.reached("four", "start")).isEqualTo(hall.reached("three", "end"));
    }

    @Test
    void aReplacingBlockEndsThoseThatRunOrWaitButARefusedOneDoesNot() {
        ActionHandle running = hall.send("one", "MERGE", SPEECH);
        ActionHandle waiting = hall.send("two", "APPEND", SPEECH);
        hall.test.finish(hall.send("bad", "REPLACE", "<wait id='w' start='2' end='1'/>"));
        assertThat(running.isDone()).isFalse();

        assertThat(hall.test
                        .finish(hall.send("new", "REPLACE", SPEECH.replace("'s'", "'t'")))
                        .succeeded())
                .isTrue();

        assertThat(List.of(running.feedback(), waiting.feedback()))
                .allMatch(end -> end.status() == ActionStatus.ABORTED)
                .allMatch(end -> end.cause().orElseThrow().code().equals("replaced"));
        assertThat(hall.log).containsExactly("s starts", "s replaced", "s ends", "t starts", "t ends");
    }

    @Test
    void aBodyHasAtMost32BlocksButOneCanStillReplaceThem() {
        IntStream.range(0, 32).forEach(i -> hall.send("b" + i, "APPEND", SPEECH));

        assertFailed(hall.perform("<wait id='w'/>"), "impossible-to-schedule", "32 blocks");
        assertThat(hall.test.finish(hall.send("new", "REPLACE", "")).succeeded())
                .isTrue();
    }

    @Test
    void aLostTargetStopsItsBehaviourAndALostBodyStopsAll() {
        ActionHandle block = hall.send("b", "MERGE", SPEECH + "<gaze id='z' target='visitor'/>");
        hall.test.step(2);
        hall.test.game().remove(hall.visitor);
        hall.test.step(2);
        hall.test.game().remove(hall.guide);

        assertThat(hall.test.finish(block).status()).isEqualTo(ActionStatus.ABORTED);
        assertThat(hall.warnings()).containsExactly("z NO_SUCH_TARGET");
        assertThat(hall.log)
                .containsExactly("s starts", "z starts", "z no-such-target", "z ends", "s body-removed", "s ends");
    }

    @Test
    void aRealizerThatThrowsIsAFaultAndLeavesNothingRunning() {
        hall.bml.realize(BehaviourType.HEAD, cue -> {
            throw new IllegalStateException("broken");
        });

        assertFailed(hall.perform(SPEECH + "<head id='h' lexeme='NOD' start='1'/>"), "game-error", "threw");
        assertThat(hall.log).containsExactly("s starts", "s game-error", "s ends");
        assertThat(hall.test.finish(hall.send("next", "APPEND", SPEECH)).succeeded())
                .isTrue();
        assertThat(hall.faults).hasSize(1);
        hall.faults.clear();
    }

    @Test
    void oneLongTickStillPassesEverySyncPointInOrder() {
        hall.test.eachTick(() -> hall.test.game().update(60));

        hall.perform(SPEECH + "<gaze id='z' target='visitor' start='s:end'/>");

        assertThat(hall.reports("SyncPointProgress").stream()
                        .map(each -> each.text("behaviourId") + ":" + each.text("syncId")))
                .containsExactly("s:start", "s:m", "s:end", "z:start", "z:ready", "z:relax", "z:end");
    }

    @Test
    void aWalkArrivesWhenTheScheduleSaysAndTheNextIsTimedFromThere() {
        hall.test.game().add(new Hall.Person(-2), "porter");
        ActionHandle block = hall.send("b", "MERGE", """
                <locomotion id='there' target='visitor' start='0' end='4'/>
                <locomotion id='back' target='porter' start='there:end'/>""");
        hall.test.step(21);
        assertThat(hall.guide.place.x()).isCloseTo(1, within(1e-6));

        assertThat(hall.test.finish(block).succeeded()).isTrue();
        assertThat(hall.predicted("back")).containsExactly(4.0, 6.0);
        assertThat(hall.guide.place.x()).isCloseTo(-1, within(1e-6));
    }

    @Test
    void aHiddenTargetFailsLikeAMissingOneUnlessTheGameAllowsIt() {
        String walk = "<locomotion id='l' target='porter' start='0' end='2'/>";
        ActionPercept missing = hall.perform(walk);
        hall.test.game().add(new Hall.Person(-30), "porter");
        hall.test.step();

        assertThat(hall.perform(walk).cause()).isEqualTo(missing.cause());
        assertFailed(missing, "no-such-target", "is not perceived");
        assertThat(hall.reports("PredictionFeedback")).isEmpty();

        hall.bml.allowUnperceivedTargets();
        assertThat(hall.perform(walk).succeeded()).isTrue();
    }

    @Test
    void aTargetIsPerceivedWhateverTheMindSubscribesTo() {
        hall.mind().subscribe("Person and distance > 10");
        hall.test.step(2);

        assertThat(hall.perform("<gaze id='z' target='visitor'/>").succeeded()).isTrue();
    }

    @Test
    void aBlockHasTheLegsWhileItWalksAndNoLonger() {
        ActionHandle block = hall.send("b", "MERGE", WALK + "<wait id='w' duration='5'/>");
        hall.test.step(2);
        ActionHandle rejected = hall.mind().act(DANCE.whenBusy(WhenBusy.REJECT));
        ActionHandle queued = hall.mind().act(DANCE);
        hall.test.step(2);

        assertThat(rejected.feedback().cause().orElseThrow().code()).isEqualTo("busy");
        assertThat(queued.feedback().status()).isEqualTo(ActionStatus.SCHEDULED);
        assertThat(hall.test.finish(queued).succeeded()).isTrue();
        assertThat(block.isDone()).isFalse();
        assertThat(hall.test.finish(block).succeeded()).isTrue();
    }

    @Test
    void aWalkGivesWayAsOtherActionsOfTheLegsDo() {
        ActionHandle block = hall.send("b", "MERGE", WALK);
        hall.test.step(2);
        ActionHandle dance = hall.mind().act(DANCE.whenBusy(WhenBusy.PREEMPT));
        assertThat(hall.test.finish(block).cause().orElseThrow().code()).isEqualTo("preempted");
        assertFailed(hall.perform(WALK), "impossible-to-schedule", "needs the legs: Dance");
        hall.test.finish(dance);

        block = hall.send("b", "MERGE", WALK);
        hall.test.step(2);
        hall.test.game().embodiment(hall.guide).useResources(Set.of(), new Reason("lamed", "it fell"));
        assertThat(hall.test.finish(block).cause().orElseThrow().code()).isEqualTo("lamed");
        assertFailed(hall.perform(WALK), "impossible-to-schedule", "the body has no legs");
        assertThat(hall.perform(SPEECH).succeeded()).isTrue();
    }

    @Test
    void theLegsPassFromALaterBlockToAnEarlierInOneTick() {
        ActionHandle earlier = hall.send("a", "MERGE", "<locomotion id='k' target='visitor' start='1' end='2'/>");
        ActionHandle later = hall.send("b", "MERGE", WALK);

        assertThat(hall.test.finish(later).succeeded()).isTrue();
        assertThat(hall.test.finish(earlier).succeeded()).isTrue();
    }

    @Test
    void aWalkThatIsBlockedNeverSucceeds() {
        hall.wall = 0.5;

        assertFailed(hall.perform("<locomotion id='l' target='visitor'/>"), "cannot-create-behavior", "did not arrive");
    }

    @Test
    void aBlockCarriesAnIntentOnlyIfItIsCarriedThroughAndItsFeedbackIsPrivate() {
        List<Percepts> got = new ArrayList<>();
        hall.test.drive(hall.test.minds().embody("visitor"), got::add);
        Instruction speech = Hall.instruction("<bml id='b'>" + SPEECH + "</bml>");

        hall.mind().act(speech.intent(Intent.of(Performative.INFORM).content("cut short")));
        hall.test.step(5);
        hall.test.finish(hall.send("stop", "REPLACE", ""));
        hall.test.finish(
                hall.mind().act(speech.intent(Intent.of(Performative.INFORM).content("welcome"))));

        assertThat(got.stream()
                        .flatMap(each -> each.messages().stream())
                        .map(message -> message.intent().text().orElseThrow()))
                .containsExactly("welcome");
        assertThat(got.stream().flatMap(each -> each.events().stream()))
                .hasSize(3)
                .allMatch(event -> event.isA("PerformBml") && !event.has("markup"));
    }

    @Test
    void anAppendedBlockCanStartAtAnEndThatFellBetweenTwoTicks() {
        hall.send("one", "MERGE", "<wait id='w' duration='0.53'/>");
        ActionHandle next = hall.send("two", "APPEND", """
                <wait id='a' start='one:end' duration='1'/><wait id='b' start='one:w:end + 0.5' duration='1'/>""");
        ActionHandle late = hall.send("three", "APPEND", "<wait id='c' start='one:end'/>");

        assertFailed(hall.test.finish(late), "impossible-to-schedule", "not before the block starts");
        assertThat(next.feedback().cause()).isEmpty();
        assertThat(hall.predicted("a")).containsExactly(0.0, 1.0);
        assertThat(hall.predicted("b")).containsExactly(0.43, 1.43);
    }

    @Test
    void aBlockCanStartAtTheEndOfOneThatItsInstructionWaitsFor() {
        ActionHandle first = hall.send("one", "MERGE", "<wait id='w' duration='0.53'/>");
        ActionHandle next = hall.mind()
                .act(Hall.instruction("<bml id='two'><wait id='a' start='one:end'/></bml>")
                        .after(first.id()));

        assertThat(hall.test.finish(next).cause()).isEmpty();
    }
}
