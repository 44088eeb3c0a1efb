package org.ciga.inspector.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.junit.jupiter.api.Test;

class WhyTest extends PageFixture {

    @Test
    void anObjectThatABodyLacksNamesTheStageThatStoppedItAndStaysFresh() throws Exception {
        RunningHouse game = watch(PhysicalBuilder::allowObservers);
        row("Bodies", "ann").click();
        row("Objects", "far").click();
        assertThat(verdict()).hasText("No mind");

        Body ann = game.mind("ann");
        assertThat(verdict()).hasText("Out of range");
        assertThat(card("Object")).containsText("reaches 10 m");
        row("Objects", "behind").click();
        assertThat(verdict()).hasText("Outside the field of view");
        row("Objects", "hidden").click();
        assertThat(verdict()).hasText("Behind a wall");
        assertThat(page.getByLabel("Angle: passed")).isVisible();
        assertThat(page.getByLabel("Wall: stopped")).isVisible();
        assertThat(page.getByLabel("Filter: not reached")).isVisible();

        house.ann.at = new Vec3(5, 0, 3);
        assertThat(verdict()).hasText("Perceived");
        ann.subscribe("Person");
        assertThat(verdict()).hasText("Not subscribed to");
        assertThat(card("Body").locator("code")).hasText("Person");
    }

    @Test
    void aBodysViewHasUnitsUnknownsAffordancesAndMemories() throws Exception {
        watch(PhysicalBuilder::allowObservers).mind("ann");
        row("Bodies", "ann").click();
        assertThat(card("Body")).containsText("10 m · 120° · every tick");
        assertThat(row("Objects", "desk")).containsText("3.2 m");
        row("Objects", "desk").click();
        assertThat(fact("Object", "power")).hasText("60 W");
        assertThat(fact("Object", "warmth")).hasText("unknown · by touch");
        assertThat(fact("Object", "constructor")).hasText("unknown · by touch");
        assertThat(fact("Object", "counts as")).hasText("BrightLamp");
        assertThat(fact("Object", "affords")).hasText("Tune");

        house.ann.facing = new Vec3(-1, 0, 0);
        assertThat(card("Object")).containsText("As remembered from");
        assertThat(role(AriaRole.LISTBOX, "Objects"))
                .containsText(Pattern.compile("Perceived1behind.*Only remembered2desk"));

        button("Tune").click();
        assertThat(role(AriaRole.ARTICLE, "Class").getByRole(AriaRole.ROW))
                .containsText(new String[] {"integer ≥ 1, ≤ 5"});
    }

    @Test
    void theLogSaysWhoGotAMessageAndWhyAnotherDidNot() throws Exception {
        RunningHouse game = watch(PhysicalBuilder::allowObservers);
        Body ann = game.mind("ann");
        Body cat = game.mind("cat");
        game.mind("bob");
        say(
                ann,
                Intent.of(Performative.REQUEST)
                        .to("bob")
                        .content("Lights out")
                        .with(Intent.Field.CONVERSATION_ID, "bedtime"));
        say(ann, Intent.of(Performative.INFORM).content("Nice weather"));
        say(
                cat,
                Intent.of(Performative.REFUSE)
                        .to("ann")
                        .content("Not yet")
                        .with(Intent.Field.CONVERSATION_ID, "bedtime"));

        role(AriaRole.TAB, "Log").click();
        button("Conversations").click();
        assertThat(rows("Log")).containsText(new String[] {"Lights out", "Not yet", "Nice weather"});
        page.getByLabel("Search the log").fill("LIGHTS bob");
        assertThat(rows("Log")).containsText(new String[] {"got by cat"});
        assertThat(rows("Log")).hasCount(1);

        rows("Log").click();
        assertThat(card("Log entry")).containsText("Not yet");
        card("Log entry")
                .getByRole(AriaRole.BUTTON)
                .getByText(Pattern.compile("^bob$"))
                .first()
                .click();
        assertThat(verdict()).hasText("Behind a wall");
        assertThat(rows("Log")).containsText("bob missed it");
    }

    @Test
    void theLogKeepsUpWithEventsUntilOneIsPicked() throws Exception {
        RunningHouse game = watch(PhysicalBuilder::allowObservers);
        Consumer<PhysicalInterface> burst =
                ciga -> IntStream.range(0, 50).forEach(i -> ciga.emit("Flickered", house.desk));
        role(AriaRole.TAB, "Log").click();
        game.change(burst);
        Locator fiftieth = role(AriaRole.LISTBOX, "Log").locator("[aria-posinset='50']");
        assertThat(fiftieth).isInViewport();

        fiftieth.click();
        game.change(burst);
        assertThat(fiftieth).hasAttribute("aria-setsize", "100");
        assertThat(fiftieth).isInViewport();
        assertThat(card("Log entry")).containsText("No one.");
    }

    @Test
    void anActionOnTheTimelineShowsItsCauseAndWhatLedToIt() throws Exception {
        RunningHouse game = watch(PhysicalBuilder::allowObservers);
        Body ann = game.mind("ann");
        say(game.mind("cat"), Intent.of(Performative.REQUEST).to("ann").content("Brighter!"));
        ann.act("Tune", Map.of("target", "desk", "level", 5)).await();

        page.getByLabel(Pattern.compile("^Tune .*: failed, blown$")).click();
        assertThat(card("Action")).containsText("The bulb has blown");
        assertThat(card("Action")).containsText("cat → ann request Brighter!");
        assertThat(fact("Action", "needs")).hasText("hands");
        assertThat(card("Action").locator(".reports .chip")).hasText("Stuttered");
        assertThat(fact("Action", "flickersInTheLastSecond")).hasText("3");
        // A name that was broken across lines would have a box for each.
        page.waitForFunction("document.querySelector('.reports dt bdi').getClientRects().length === 1");
        assertThat(card("Body").getByRole(AriaRole.HEADING).first()).hasText("ann");

        ann.act("Walk", Map.of("destination", new Vec3(-1000, 0, 0)));
        assertThat(page.getByLabel(Pattern.compile("^Walk .*: running, \\d+%$")))
                .isVisible();
    }

    @Test
    void aShortActionIsNotHiddenByThoseThatFollowAtOnce() throws Exception {
        Body ann = watch(PhysicalBuilder::allowObservers).mind("ann");
        ann.act("Tune", Map.of("target", "desk", "level", 5, "tint", "warm"));
        ann.act("Tune", Map.of("target", "desk", "level", 5, "tint", "cold")).await();
        assertThat(page.getByLabel(Pattern.compile("^Tune .*: failed, blown$"))).hasCount(2);

        for (String tint : List.of("warm", "cold")) {
            page.getByLabel(Pattern.compile("^Tune .*" + tint + ".*: failed, blown$"))
                    .click();
            assertThat(card("Action")).containsText(tint);
        }
    }
}
