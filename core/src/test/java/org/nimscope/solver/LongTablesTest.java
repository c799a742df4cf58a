package org.nimscope.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.supply.Method;
import org.nimscope.supply.Plans;
import org.nimscope.supply.Supply;
import org.nimscope.table.Filler;
import org.nimscope.table.PartOfTable;
import org.nimscope.table.PlainSweep;
import org.nimscope.table.TableStore;
import org.nimscope.table.Threads;
import org.nimscope.table.VerdictTable;
import org.nimscope.table.store.FolderStore;
import org.nimscope.table.threads.JvmThreads;
import org.nimscope.verify.Sampler;

/** Whole tables that are stopped and go on, are sampled as they grow, or come from the store. */
class LongTablesTest {
    private static final Budget AMPLE = Budget.of(Duration.ofHours(1));
    private static final Rules RULES = new Rules(3, 2, true);
    private static final Board LIMITS = Samples.parse("3 6 10 14 17 20 22");
    private static final Board FROZEN_LIMITS = Samples.parse("4 5 8 9 10");

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private static Solver solver(Method method) {
        return new Solver(new Supply(1 << 28, bytes -> true, new JvmThreads(2), TableStore.NONE, List.of(method)));
    }

    private TableOptions checkpoint() {
        return TableOptions.USUAL.checkpoint(folder.resolve("work"), notes::add);
    }

    private static Budget until(double share) {
        AtomicBoolean reached = new AtomicBoolean();
        return AMPLE.reportingTo((decided, boards) -> reached.set(decided >= share * boards))
                .cancelledWhen(reached::get);
    }

    @ParameterizedTest
    @EnumSource(names = {"PACKED_SWEEP", "ROW_SWEEP", "SIEVE"})
    void aTableThatIsStoppedAgainAndAgainGoesOnFromItsFile(Method method) {
        List<Board> truth = new Solver()
                .lostBoards(RULES, LIMITS, AMPLE).orElseThrow().stream().toList();
        Optional<TableCounts> counts = Optional.empty();
        for (double share = 0.1; counts.isEmpty(); share += 0.2) {
            counts = solver(method).countLost(RULES, LIMITS, until(share), checkpoint());
        }
        assertThat(counts.get().lost()).isEqualTo(truth.size());
        assertThat(notes).isNotEmpty().allMatch(note -> note.startsWith("going on from"));
        assertThat(folder.resolve("work").toFile().delete()).isTrue();
        Optional<LostBoards> whole = Optional.empty();
        for (double share = 0.1; whole.isEmpty(); share += 0.2) {
            whole = solver(method).lostBoards(RULES, LIMITS, until(share), checkpoint());
        }
        assertThat(whole.get().stream().toList().equals(truth)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"packed", "rows", "sieve"})
    void theFrozenVersionOneCheckpointsGoOn(String method) throws IOException {
        Files.copy(frozen(method), folder.resolve("work"));
        assertThat(new Solver()
                        .countLost(RULES, FROZEN_LIMITS, AMPLE, checkpoint())
                        .orElseThrow()
                        .lost())
                .isEqualTo(new PlainSweep(RULES, FROZEN_LIMITS).lost());
        assertThat(notes).singleElement().asString().matches("going on from .*, with [1-9]\\d% done");
    }

    private static Path frozen(String method) {
        return Path.of("src/test/resources/version-1-" + method + ".nimcheck");
    }

    @Test
    void noCutAndNoAlteredByteOfACheckpointIsBelieved() throws IOException {
        byte[] sound = Files.readAllBytes(frozen("packed"));
        for (int at = 1; at < sound.length; at++) {
            byte[] altered = sound.clone();
            altered[at] = (byte) (altered[at] ^ 1 << at % 8);
            for (byte[] damaged : List.of(altered, Arrays.copyOf(sound, at))) {
                Files.write(folder.resolve("work"), damaged);
                assertThatThrownBy(() -> new Solver().countLost(RULES, FROZEN_LIMITS, AMPLE, checkpoint()))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContaining("name another file");
                assertThat(folder.resolve("work")).hasBinaryContent(damaged);
            }
        }
    }

    @Test
    void aCheckpointServesOnlyItsOwnTable() throws IOException {
        Files.copy(frozen("packed"), folder.resolve("work"));
        assertThatThrownBy(() -> new Solver().countLost(RULES.withMisere(false), FROZEN_LIMITS, AMPLE, checkpoint()))
                .hasMessageContaining("other rules or heaps");
        assertThatThrownBy(() -> new Solver().countLost(RULES, LIMITS, AMPLE, checkpoint()))
                .hasMessageContaining("other rules or heaps");
        assertThatThrownBy(() -> new Solver().lostBoards(RULES, FROZEN_LIMITS, AMPLE, checkpoint()))
                .hasMessageContaining("only being counted");
    }

    @ParameterizedTest
    @EnumSource(names = {"PACKED_SWEEP", "ROW_SWEEP", "SIEVE"})
    void aTableThatIsNotKeptCanBeSampledAsItGrows(Method method) {
        Sampler sampler = new Sampler(1);
        assertThat(solver(method).countLost(RULES, LIMITS, AMPLE, TableOptions.USUAL.sampledBy(sampler)))
                .isPresent();
        assertThat(sampler.report().flaw()).isEmpty();
        assertThat(sampler.report().holds()).isFalse();
        assertThat(sampler.report().exhaustive()).isFalse();
        assertThat(sampler.report().sampled()).isGreaterThanOrEqualTo(30);
    }

    /** Pages that go wrong where no checksum sees it stand in for a faulty kernel. */
    @Test
    void samplingStopsATableThatHasGoneWrong() {
        Faults faults = new Faults(Faults.Event.SPILL_READ, Faults.Action.FORGET, 20);
        faults.spillsAll = true;
        Sampler sampler = new Sampler(1);
        Solver solver = new Solver(faults.supply(1 << 28, 1, Method.PACKED_SWEEP));
        assertThat(solver.countLost(RULES, LIMITS, AMPLE, TableOptions.USUAL.sampledBy(sampler)))
                .isEmpty();
        assertThat(sampler.report().flaw()).isPresent();
    }

    @Property(tries = 40, seed = "5")
    void aStoredTableAnswersForAnyLimitsUnderItsOwn(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = Samples.rules(random);
        Board wide = Samples.board(random);
        Board limits = Board.of(Arrays.stream(wide.heaps())
                .map(heap -> random.nextLong(heap + 1))
                .toArray());
        VerdictTable part = new PartOfTable(Filler.PACKED.fill(rules, wide, 1), Filler.shape(limits));
        VerdictTable own = Filler.PACKED.fill(rules, limits, 1);
        assertThat(Filler.ranks(part)).isEqualTo(Filler.ranks(own));
        assertThat(part.lost()).isEqualTo(own.lost());
    }

    @Test
    void aStoredTableIsNotMadeAgain() throws IOException {
        LostBoards made = new Solver().lostBoards(RULES, LIMITS, AMPLE).orElseThrow();
        new StoredTables(folder, notes::add).save(made);
        Solver solver =
                Solver.builder().memory(0).storedTables(folder, notes::add).build();
        assertThat(solver.countLost(RULES, LIMITS, AMPLE)).contains(made.counts());
        assertThat(solver.lostBoards(RULES, Board.of(3, 4, 5), AMPLE).orElseThrow().stream()
                        .toList())
                .isEqualTo(new Solver()
                        .lostBoards(RULES, Board.of(3, 4, 5), AMPLE).orElseThrow().stream()
                                .toList());
        assertThatThrownBy(() -> solver.countLost(RULES, LIMITS, AMPLE, TableOptions.USUAL.afresh()))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void anInterruptDoesNotCostASpilledTableItsFile() {
        long memory = Plans.leastBytes(Method.PACKED_SWEEP, RULES, LIMITS) + 1_000;
        Supply supply = new Supply(
                memory,
                bytes -> true,
                Threads.CALLER,
                new FolderStore(folder, notes::add),
                List.of(Method.PACKED_SWEEP));
        LostBoards table = new Solver(supply).lostBoards(RULES, LIMITS, AMPLE).orElseThrow();
        assertThat(notes).singleElement().asString().contains("temporary file");
        Thread.currentThread().interrupt();
        long count = table.stream().count();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(count).isEqualTo(table.counts().lost());
        table.close();
        assertThat(folder).isEmptyDirectory();
        assertThatThrownBy(() -> table.stream().toList()).isInstanceOf(BadInputException.class);
    }
}
