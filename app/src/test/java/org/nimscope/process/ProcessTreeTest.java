package org.nimscope.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProcessTreeTest {
    @Test
    void aProcessThatCannotBeKilledIsReportedAsASurvivor() throws IOException {
        Process sleeper = new ProcessBuilder("sleep", "60").start();
        try {
            ProcessHandle unkillable = (ProcessHandle) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {ProcessHandle.class},
                    (proxy, method, arguments) -> switch (method.getName()) {
                        case "destroyForcibly" -> false;
                        default -> method.invoke(sleeper.toHandle(), arguments);
                    });
            assertThat(new ProcessTree(unkillable, Stream::empty).kill(Duration.ofMillis(20)))
                    .extracting(ProcessHandle::pid)
                    .containsExactly(sleeper.pid());
            assertThat(new ProcessTree(sleeper.toHandle(), Stream::empty).kill(Duration.ofSeconds(30)))
                    .isEmpty();
        } finally {
            sleeper.destroyForcibly();
        }
    }
}
