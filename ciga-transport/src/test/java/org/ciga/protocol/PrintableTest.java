package org.ciga.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {

    @Test
    void whatCouldBreakALineOrSteerATerminalIsEscaped() {
        String unsafe = "a\n\033[2J" + (char) 0x2028 + (char) 0x202E + (char) 0xD800;
        assertThat(Printable.line(unsafe)).isEqualTo("a\\u000a\\u001b[2J\\u2028\\u202e\\ud800");
    }

    @Test
    void ordinaryTextStaysAsItIs() {
        String text = "Zoë\t$1 \\ 火 " + Character.toString(0x1F525);
        assertThat(Printable.line(text)).isEqualTo(text);
    }
}
