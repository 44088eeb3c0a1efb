package org.ciga.leakcheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import org.junit.jupiter.api.Test;

class LeakCheckTest {

    @Test
    void junitStartsItWithoutBeingAsked() {
        assertThat(ResourceLeakDetector.getLevel()).isEqualTo(ResourceLeakDetector.Level.PARANOID);
    }

    @Test
    void aBufferThatIsDroppedUnreleasedFailsItAndNamesThePlace() {
        ByteBufAllocator.DEFAULT.buffer(1);
        assertThatThrownBy(LeakCheck::verify).hasMessageContaining("aBufferThatIsDroppedUnreleased");
    }
}
