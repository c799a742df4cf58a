package org.nimscope.browser;

import org.teavm.model.MethodDescriptor;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs in the compiler, and lets it take Mime4J. That library sets up a format for the dates of the mails that it writes,
 * with time zones that TeaVM lacks. We only read mail, so that set-up is left out.
 */
public final class MailWithoutDates implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add((type, context) -> {
            if (type.getName().equals("org.apache.james.mime4j.util.MimeUtil")) {
                type.removeMethod(type.getMethod(new MethodDescriptor("<clinit>", void.class)));
            }
        });
    }
}
