package org.ciga.teamwork.trades;

import static org.ciga.teamwork.internal.Talk.team;
import static org.ciga.teamwork.trades.Deal.exch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.ciga.ontology.Term;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Performative;
import org.ciga.teamwork.Channel;
import org.ciga.teamwork.Message;
import org.ciga.teamwork.Team;
import org.ciga.teamwork.internal.Invitations;
import org.ciga.teamwork.internal.Talk;

/**
 * One member's trades. Messages only arrange a trade. It is made by one act of the game, {@code Exchange} of the
 * ontology {@code urn:ciga:exchange}, in the instant that both parties perform it. So it happens whole or not at all,
 * at most once, and both learn which, whatever becomes of the messages. For threads, see {@link Team}.
 */
public final class Trades {
    private static final String OFFER = team("TradeOffer");

    final Team team;
    final Channel channel;
    private final Consumer<Offer> onOffer;
    private final Invitations<Offer> offers;
    private final Map<String, Deal> deals = new HashMap<>();
    private final Map<String, Runnable> failures = new HashMap<>();
    private final Map<String, String> knowledge = new HashMap<>();

    /**
     * Takes part in the team's trades.
     *
     * @param onOffer is called once for each offer that reaches this member in time
     * @throws IllegalArgumentException if the game has no exchanges
     * @throws IllegalStateException if this member takes part already
     */
    public static Trades join(Team team, Consumer<Offer> onOffer) {
        return new Trades(team, onOffer);
    }

    private Trades(Team team, Consumer<Offer> onOffer) {
        Talk.require(
                team.layer().schema().findConcept(exch("Exchange")).isPresent(),
                "the game's ontology does not import urn:ciga:exchange, which trades need");
        this.team = team;
        this.onOffer = Objects.requireNonNull(onOffer);
        synchronized (team) {
            channel = team.channel("ciga-trade");
            offers = new Invitations<>(team, channel);
            channel.on(Performative.PROPOSE, OFFER, this::consider);
            channel.on(Performative.ACCEPT_PROPOSAL, Talk.REMARK, this::tellIfFailed);
            channel.on(Performative.REJECT_PROPOSAL, Talk.REMARK, this::withdraw);
            channel.on(Performative.FAILURE, Talk.REMARK, this::withdraw);
            team.layer()
                    .onEvent(
                            team.layer()
                                    .schema()
                                    .concept(exch("Exchanged"))
                                    .condition()
                                    .text(),
                            this::receive);
        }
    }

    /**
     * Proposes a trade, and stands by it until the partner answers or so many seconds have passed. Nothing is set aside
     * meanwhile. The stage is cancelled if this mind loses its body first.
     *
     * @throws IllegalArgumentException if the partner is not another member, or the deadline is not within an hour
     */
    public CompletionStage<TradeResult> offer(String partner, Goods give, Goods get, double seconds) {
        synchronized (team) {
            Talk.requireOtherMember(team, partner);
            Term terms = channel.term(
                    OFFER,
                    Map.of(
                            team("offeredItems"), give.items(),
                            team("offeredMoney"), give.money(),
                            team("offeredTopics"), give.topics(),
                            team("askedItems"), get.items(),
                            team("askedMoney"), get.money(),
                            team("askedTopics"), get.topics(),
                            team("closesAt"), team.time() + Talk.deadline(seconds)));
            String id = channel.newConversation();
            Deal deal = sign(id, partner, give, get, seconds);
            if (!deal.result.isDone()) {
                Runnable propose = () -> channel.send(Performative.PROPOSE, id, terms, partner);
                propose.run();
                Talk.repeatUntil(team, deal.result, propose);
                Talk.whenOver(deal.result, () -> noteFailure(id, deal, seconds));
            }
            return deal.result.minimalCompletionStage();
        }
    }

    /** Notes what this member knows about a topic, which it can then trade, and still know. */
    public void know(String topic, String text) {
        synchronized (team) {
            knowledge.put(Objects.requireNonNull(topic), Objects.requireNonNull(text));
        }
    }

    /** What this member last noted about a topic, or was told in a trade. */
    public Optional<String> recall(String topic) {
        synchronized (team) {
            return Optional.ofNullable(knowledge.get(topic));
        }
    }

    Deal sign(String id, String partner, Goods gives, Goods gets, double seconds) {
        Deal deal = new Deal(team, partner);
        if (seconds <= 0) {
            deal.end(TradeResult.Status.EXPIRED, "");
        } else if (!knowledge.keySet().containsAll(gives.topics())) {
            deal.end(TradeResult.Status.FAILED, "unknown-topic");
        } else {
            deals.put(id, deal);
            Talk.whenOver(deal.result, () -> deals.remove(id));
            deal.holdOut(id, gives, gives.topics().stream().map(knowledge::get).toList(), gets, seconds);
        }
        return deal;
    }

    private void consider(Message proposal) {
        Offer known = offers.findOpenedBySender(proposal);
        Offer offer = new Offer(this, proposal);
        if (known != null) {
            known.repeatAnswer();
        } else if (deals.containsKey(proposal.conversation())) {
            channel.ignore(proposal, "its conversation is this member's");
        } else if (offers.admit(proposal, offer)) {
            onOffer.accept(offer);
        }
    }

    /** The partner, which may accept at any time until the deadline, would otherwise wait for that. */
    private void noteFailure(String id, Deal deal, double seconds) {
        if (!deal.result.isCancelled() && deal.result.join().status() == TradeResult.Status.FAILED) {
            Runnable tell = () -> channel.send(
                    Performative.FAILURE,
                    id,
                    Talk.remark(channel, deal.result.join().code()),
                    deal.partner);
            tell.run();
            failures.put(id, tell);
            team.after(seconds, () -> failures.remove(id));
        }
    }

    private void tellIfFailed(Message acceptance) {
        failures.getOrDefault(acceptance.conversation(), () -> {}).run();
    }

    private void withdraw(Message refusal) {
        Deal deal = deals.get(refusal.conversation());
        if (deal != null && deal.partner.equals(refusal.sender())) {
            deal.withdraw();
        }
    }

    private void receive(EventPercept receipt) {
        synchronized (team) {
            List<String> topics = Talk.texts(receipt, exch("getsTopics"));
            List<String> texts = Talk.texts(receipt, exch("getsTexts"));
            for (int i = 0; i < topics.size(); i++) {
                knowledge.put(topics.get(i), texts.get(i));
            }
            Deal deal = deals.get(receipt.text(exch("deal")));
            if (deal != null) {
                deal.end(TradeResult.Status.DONE, "");
            }
        }
    }
}
