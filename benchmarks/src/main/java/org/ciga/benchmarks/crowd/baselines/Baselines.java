package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import org.ciga.benchmarks.crowd.trial.Contender;

/** What CIGA is measured against. */
public final class Baselines {
    public static final Contender FLOOR = new Contender("floor", "floor: visibility alone", Floor::new);
    public static final Contender JSON = new Contender(
            "json", "JSON snapshots", crowd -> new UnsentSnapshots(crowd, Snapshots.JSON, FullSnapshots::new));
    public static final Contender JSON_ONCE = new Contender(
            "json-once",
            "JSON, each entity encoded once",
            crowd -> new UnsentSnapshots(crowd, Snapshots.JSON, SplicedSnapshots::new));
    public static final Contender CBOR = new Contender(
            "cbor", "CBOR snapshots", crowd -> new UnsentSnapshots(crowd, new CBORFactory(), FullSnapshots::new));
    public static final Contender JSON_PARSED =
            new Contender("json-parsed", "JSON, sent and parsed", SentSnapshots::new);
    public static final Contender JASON = new Contender(
            "jason", "Jason, a literal per entity", crowd -> new JasonEnvironment(crowd, Literals.PER_ENTITY));
    public static final Contender JASON_ATTRIBUTES = new Contender(
            "jason-attributes",
            "Jason, a literal per attribute",
            crowd -> new JasonEnvironment(crowd, Literals.PER_ATTRIBUTE));

    private Baselines() {}
}
