package org.nimscope.web;

/** Holds back or spoils the engine's answers to the open page, wherever the engine runs. */
final class Answers {
    private final Browser page;

    /** Takes hold of the page's lanes. It lasts until the page is left or reloaded. */
    Answers(Browser page) {
        this.page = page;
        page.driver.executeAsyncScript("""
                const done = arguments[0];
                const { Lane } = await import(new URL("js/kit/lane.js", location.href));
                window.answers = { gates: {}, asked: [], running: 0 };
                for (const way of ["run", "runInTurn"]) {
                  const run = Lane.prototype[way];
                  Lane.prototype[way] = function (work) {
                    answers.running++;
                    const gated = (task) => work({ ...task, ask: async (route, body, alone) => {
                      answers.asked.push(route);
                      if (!alone) await answers.gates[route]?.();
                      return task.ask(route, body, alone);
                    } });
                    return run.call(this, gated).finally(() => answers.running--);
                  };
                }
                done();
                """);
    }

    void hold(String route) {
        page.run(
                "const gate = new Promise((open) => (answers.open = open)); answers.gates[arguments[0]] = () => gate",
                route);
    }

    void spoil(String route) {
        page.run("answers.gates[arguments[0]] = () => Promise.reject(new Error('spoiled'))", route);
    }

    /** Lets every answer through, and waits until the page has dealt with them all. */
    void release() {
        page.run("answers.gates = {}; answers.open?.()");
        page.await(
                "the page to be idle", () -> page.run("return answers.running").equals(0L));
    }

    long timesAsked(String route) {
        return (Long) page.run("return answers.asked.filter((route) => route === arguments[0]).length", route);
    }
}
