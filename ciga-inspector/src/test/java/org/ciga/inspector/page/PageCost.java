package org.ciga.inspector.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import org.ciga.inspector.Inspector;
import org.ciga.physical.PhysicalBuilder;
import org.junit.jupiter.api.Test;

/** Prints the figures of docs/inspector.md. It is a benchmark, which runs only when {@code -Dtest} names it. */
class PageCost extends PageFixture {
    private static final int FIREFLIES = 10_000;
    private static final int MEASURED_MILLIS = 6_000;

    private record Firefly(double x, double z) {}

    @Test
    void tenThousandEntitiesThatAllMove() throws Exception {
        RunningHouse game = start(PageCost::withFireflies, ciga -> {
            ciga.add(house.ann, "ann");
            for (int i = 0; i < FIREFLIES; i++) {
                ciga.add(new Firefly(i % 100 * 2 - 100, Math.floorDiv(i, 100) * 2 - 100));
            }
        });
        game.mind("ann");
        page.setViewportSize(1440, 900);
        show(Inspector.builder().watch("127.0.0.1", game.port));
        assertThat(page.getByLabel("Legend")).containsText("10,000");
        measure("the whole world");
        follow("ann");
        page.locator("#map").hover();
        page.mouse().wheel(0, -1000);
        measure("close, through a body");
    }

    private static PhysicalBuilder withFireflies(PhysicalBuilder game) {
        return game.allowObservers()
                .allowPartial()
                .bridge(
                        Firefly.class,
                        "Lamp",
                        b -> b.position((it, out) -> out.set(it.x() + Math.sin(System.nanoTime() / 1e9), 0, it.z())));
    }

    private void measure(String view) {
        CDPSession chromium = page.context().newCDPSession(page);
        JsonObject inCpuTime = new JsonObject();
        inCpuTime.addProperty("timeDomain", "threadTicks");
        chromium.send("Performance.enable", inCpuTime);
        double before = busySeconds(chromium);
        page.waitForTimeout(MEASURED_MILLIS);
        double share = (busySeconds(chromium) - before) * 1000 / MEASURED_MILLIS;
        System.out.printf(
                "%s: %.0f%% of the page's thread, %d elements%n",
                view, 100 * share, page.locator("*").count());
        chromium.detach();
    }

    private static double busySeconds(CDPSession chromium) {
        return chromium.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(metric -> metric.get("name").getAsString().equals("TaskDuration"))
                .findFirst()
                .orElseThrow()
                .get("value")
                .getAsDouble();
    }
}
