package org.ciga.teamwork.auctions;

import org.ciga.teamwork.internal.Talk;

/** The rules of one auction. Immutable: each method that sets one returns new rules. */
public final class Auction {
    private final String lot;
    private final boolean isVickrey;
    private final boolean isReverse;
    private final long reserve;

    Auction(String lot, boolean isVickrey, boolean isReverse, long reserve) {
        this.lot = Talk.name("a lot", lot);
        this.isVickrey = isVickrey;
        this.isReverse = isReverse;
        this.reserve = Talk.amount("a reserve", reserve);
    }

    /** The highest bidder wins, and pays its bid. */
    public static Auction firstPrice(String lot) {
        return new Auction(lot, false, false, 0);
    }

    /** The highest bidder wins, and pays the second highest bid, so that its best bid is its true value. */
    public static Auction vickrey(String lot) {
        return new Auction(lot, true, false, 0);
    }

    /** Has the highest bid win, if it is at least this. */
    public Auction atLeast(long least) {
        return new Auction(lot, isVickrey, false, least);
    }

    /** Has the lowest bid win, if it is at most this. */
    public Auction lowestUpTo(long most) {
        return new Auction(lot, isVickrey, true, most);
    }

    /** What is auctioned, in up to 256 characters of any words that the members share. */
    public String lot() {
        return lot;
    }

    /** Whether the second best bid sets the price, or the reserve if there is none. Otherwise the best does. */
    public boolean isVickrey() {
        return isVickrey;
    }

    /** Whether the lowest bid wins, as for a job that the auctioneer pays for. */
    public boolean isReverse() {
        return isReverse;
    }

    /** The worst bid that can win. It is never negative. */
    public long reserve() {
        return reserve;
    }

    /** Whether a bid meets the reserve. */
    public boolean allows(long bid) {
        return isReverse ? bid <= reserve : bid >= reserve;
    }
}
