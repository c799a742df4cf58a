package org.nimscope.server;

/** A request that the server turns down before the router has answered it. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    Refusal(int status, String reason) {
        super(reason);
        this.status = status;
    }
}
