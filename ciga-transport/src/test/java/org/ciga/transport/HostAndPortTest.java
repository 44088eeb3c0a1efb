package org.ciga.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.InetSocketAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostAndPortTest {

    @ParameterizedTest
    @CsvSource({"localhost:1, localhost, 1", "' 127.0.0.1:65535 ', 127.0.0.1, 65535", "[::1]:7411, [::1], 7411"})
    void anAddressIsReadWithoutALookUp(String text, String host, int port) {
        assertThat(HostAndPort.parse(text)).isEqualTo(InetSocketAddress.createUnresolved(host, port));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "localhost", ":7411", "localhost:0", "localhost:65536", "tcp://localhost:1", "a b:1"})
    void anythingElseIsNamed(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HostAndPort.parse(text))
                .withMessageStartingWith("'" + text + "' is not HOST:PORT");
    }
}
