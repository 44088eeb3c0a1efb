package org.ciga.examples.rovers.mind;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ciga.cognitive.Body;
import org.ciga.examples.rovers.contract.mind.Rock;
import org.ciga.examples.rovers.contract.mind.Rover;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.goals.Goals;
import org.ciga.teamwork.votes.Decision;
import org.ciga.teamwork.votes.Votes;

/** A rover's mind. Each rock is a goal, which it drills unless it finds another rover that is better placed. */
public final class Prospector {
    private static final double SECONDS_TO_VOTE = 2;
    private static final double SECONDS_BETWEEN_AUCTIONS = 0.5;

    private final Body me;
    private final Consumer<String> diary;
    private final Map<String, Rock> rocks = new TreeMap<>();
    private final Team team;
    private final Route route;
    private final Driver driver;
    private final Goals goals;
    private Optional<String> firstSite = Optional.empty();

    private Prospector(Body me, Consumer<String> diary) {
        this.me = me;
        this.diary = diary;
        Rover self = me.view().self(Rover.TYPE);
        Map<String, String> shares = new TreeMap<>();
        for (Rock rock : me.view().objects(Rock.TYPE)) {
            rocks.put(rock.id(), rock);
            shares.put(rock.id(), rock.share());
        }
        route = new Route(() -> me.view().self().position(), self.speed(), self.drillTime());
        driver = new Driver(me, route);
        team = Team.join(me, self.crew());
        goals = Goals.join(team, shares, (rock, giver) -> rocks.containsKey(rock));
    }

    /**
     * Looks round, votes if it is to, and sets to work. It goes on in callbacks.
     *
     * @param diary is told what it decides
     * @return the goals, as this rover knows them
     */
    public static Goals start(Body me, boolean votes, Consumer<String> diary) throws InterruptedException {
        me.subscribe(Rock.TYPE);
        while (me.view().isEmpty()) {
            if (!me.isActive()) {
                throw new CancellationException();
            }
            me.next();
        }
        Prospector prospector = new Prospector(me, diary);
        if (votes) {
            prospector.agreeOnASite();
        }
        prospector.work();
        return prospector.goals;
    }

    /** It likes a site for the rocks that it has there, and follows only a result that is certain. */
    private void agreeOnASite() throws InterruptedException {
        CompletableFuture<Optional<Decision>> counted = team.promise();
        Votes votes = Votes.join(
                team,
                poll -> poll.rank(poll.options().stream()
                                .sorted(Comparator.comparing(this::myRocksAt).reversed())
                                .toList())
                        .thenAccept(decision -> counted.complete(Optional.of(decision))));
        if (team.members().get(0).equals(me.id())) {
            List<String> sites =
                    rocks.values().stream().map(Rock::site).distinct().sorted().toList();
            votes.call("Which site first?", sites, SECONDS_TO_VOTE);
        }
        team.after(SECONDS_TO_VOTE + team.retry(), () -> counted.complete(Optional.empty()));
        firstSite = team.await(counted).filter(Decision::isCertain).map(Decision::winner);
        diary.accept(firstSite
                .map(site -> "counts the votes: the " + site + " comes first")
                .orElse("cannot be sure of the vote, and goes its own way"));
    }

    private long myRocksAt(String site) {
        return goals.mine().stream()
                .filter(rock ->
                        rocks.containsKey(rock) && rocks.get(rock).site().equals(site))
                .count();
    }

    private void work() {
        goals.mine().forEach(rock -> stopAt(rock, false).ifPresent(route::add));
        route.untangle();
        driver.steer();
        goals.onChange(this::replan);
        team.onPresumedDead(rover -> diary.accept("presumes " + rover + " dead"));
        team.onHeardAgain(rover -> diary.accept("hears " + rover + " again"));
        me.onObject("Rock and drilled", rock -> {
            goals.achieve(rock.id());
            replan(rock.id(), Goals.Change.LOST);
        });
        Dealer dealer = new Dealer(team, goals, route, driver, rock -> stopAt(rock, false), diary);
        dealer.sell();
        team.every(SECONDS_BETWEEN_AUCTIONS, () -> {
            driver.steer();
            dealer.sell();
        });
    }

    private void replan(String rock, Goals.Change change) {
        route.remove(rock);
        if (change != Goals.Change.LOST) {
            stopAt(rock, change == Goals.Change.TAKEN_UP).ifPresent(route::add);
        }
        if (change == Goals.Change.RECEIVED) {
            route.untangle();
        }
        driver.steer();
    }

    /** A silent rover may well be alive and at work, so what is taken up from it can wait. */
    private Optional<Route.Stop> stopAt(String id, boolean isTakenUp) {
        return Optional.ofNullable(rocks.get(id)).map(rock -> {
            boolean comesFirst = firstSite.filter(rock.site()::equals).isPresent();
            return new Route.Stop(id, rock.position(), isTakenUp ? 2 : comesFirst ? 0 : 1);
        });
    }
}
