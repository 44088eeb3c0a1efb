package org.ciga.system;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.ciga.leakcheck.LeakCheck;
import org.ciga.physical.PhysicalInterface;

/**
 * The town in real time, with the bodies a and b, and spawning. It prints its port, and runs until its input ends. It may be
 * given the port, and then the milliseconds of its time-out and its grace period.
 */
final class TownProcess {
    private TownProcess() {}

    /** Waits until a process that runs this listens. */
    static InetSocketAddress addressOf(Jvm town) throws IOException {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(town.readLine()));
    }

    public static void main(String[] args) throws Exception {
        LeakCheck.start();
        Duration patience = Duration.ofMillis(args.length > 1 ? Long.parseLong(args[1]) : 10_000);
        CompletableFuture<Boolean> told =
                CompletableFuture.supplyAsync(() -> new Scanner(System.in, StandardCharsets.UTF_8).hasNext());
        try (PhysicalInterface game = Town.game()
                .spawning("Person", wishes -> new Town.Person(100, 100), person -> {})
                .limits(limits -> limits.maxLinks(200).linkTimeout(patience).gracePeriod(patience))
                .listen(args.length > 0 ? Integer.parseInt(args[0]) : 0)
                .build()) {
            game.add(new Town.Person(0, 0), "a");
            game.add(new Town.Person(50, 0), "b");
            System.out.println(game.address().getPort());
            while (!told.isDone()) {
                game.update(0.005);
                LockSupport.parkNanos(5_000_000);
            }
        }
        LeakCheck.verify();
    }
}
