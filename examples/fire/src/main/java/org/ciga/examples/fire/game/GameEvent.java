package org.ciga.examples.fire.game;

/** What the game tells its listeners. */
public sealed interface GameEvent {

    /** Someone has put the fire out. */
    record PutOut(Fire fire, Person by, Tool tool) implements GameEvent {}

    /** Someone has put water on an electrical fire, which has flared up. */
    record Shocked(Person person) implements GameEvent {}

    /** Someone has reached the exit, for the first time. */
    record Escaped(Person person) implements GameEvent {}
}
