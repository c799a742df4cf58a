package org.nimscope;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.api.Engine;
import org.nimscope.cli.Main;
import org.nimscope.play.Game;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;

/** Holds the arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CORE = modulesOf(Solver.class);
    private static final JavaClasses API = modulesOf(Engine.class);
    private static final JavaClasses ABOVE_THE_CORE = modulesOf(Engine.class, Main.class);

    @ParameterizedTest
    @CsvSource({
        "words, words",
        "rules, rules",
        "disk, disk",
        "table, rules",
        "table.sweep, table rules",
        "table.sweep.packed, table.sweep table rules",
        "table.sweep.rows, table.sweep table rules",
        "table.sieve, table rules",
        "table.values, table rules",
        "table.store, table disk rules",
        "table.threads, table rules",
        "theorem, rules",
        "verify, rules",
        "sequence, table rules",
        "search, table rules",
        "heapgame, sequence search table rules",
        "supply, theorem table.. disk chance rules",
        "solver, supply theorem sequence search verify disk table table.store table.threads rules",
        "chance, chance",
        "play, chance solver rules",
        "match, chance heapgame play solver search rules",
        "tutor, chance match play solver search rules",
        "advice, match tutor play solver rules",
        "course, chance heapgame match tutor play solver rules",
        "setwork, match tutor solver rules",
        "markbook, setwork solver rules",
        "focal, play solver rules",
        "whirlwind, play solver rules"
    })
    void theCoreDependsDownwardsOnly(String part, String below) {
        String[] allowed = Stream.concat(
                        Stream.of((part + " words " + below).split(" ", -1)).map(name -> "org.nimscope." + name),
                        Stream.of("java..", "org.jspecify.."))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("org.nimscope." + part)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CORE);
    }

    @Test
    void theSolverIsTheOnlyWayIntoTables() {
        for (JavaClasses classes : List.of(CORE, ABOVE_THE_CORE)) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(
                            "org.nimscope.solver",
                            "org.nimscope.supply",
                            "org.nimscope.theorem",
                            "org.nimscope.table..",
                            "org.nimscope.sequence",
                            "org.nimscope.search",
                            "org.nimscope.heapgame")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(
                            "org.nimscope.sequence",
                            "org.nimscope.supply",
                            "org.nimscope.theorem",
                            "org.nimscope.table..")
                    .check(classes);
        }
    }

    @Test
    void oneGateMakesEveryVerdictAndEveryValue() {
        List<Class<?>> made = List.of(Verdict.Win.class, Verdict.Loss.class, Verdict.Unknown.class, Values.class);
        for (JavaClasses classes : List.of(CORE, ABOVE_THE_CORE)) {
            noClasses()
                    .that()
                    .doNotHaveFullyQualifiedName("org.nimscope.solver.Gate")
                    .should()
                    .callConstructorWhere(DescribedPredicate.describe(
                            "a verdict or a value is made",
                            call -> made.stream().anyMatch(call.getTargetOwner()::isEquivalentTo)))
                    .check(classes);
        }
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(Stream.concat(CORE.stream(), ABOVE_THE_CORE.stream())
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.endsWith("-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void theCoreHasNoConsole() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "in")
                .check(CORE);
    }

    @ParameterizedTest
    @CsvSource({
        "notation, json",
        "json, json",
        "api, notation",
        "router, api notation json",
        "files, notation",
        "batch, files router api notation json",
        "terminal, batch files api notation json",
        "process, process",
        "submission, process files notation",
        "grade, submission process files api json",
        "referee, submission process router api notation json",
        "site, files router json",
        "server, site files router api notation",
    })
    void aboveTheCoreEachPartUsesOnlyWhatIsListed(String part, String below) {
        List<String> allowed = List.of((part + " " + below).split(" ", -1));
        String[] forbidden = Stream.of(
                        "notation",
                        "json",
                        "api",
                        "router",
                        "files",
                        "batch",
                        "process",
                        "submission",
                        "grade",
                        "referee",
                        "terminal",
                        "site",
                        "server",
                        "cli")
                .filter(name -> !allowed.contains(name))
                .map(name -> "org.nimscope." + name)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("org.nimscope." + part)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
                .check(ABOVE_THE_CORE);
    }

    @Test
    void theApiKnowsNoTransportNoTerminalAndNoFiles() {
        noClasses()
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("java.io..", "java.net..", "java.nio.file..", "org.nimscope.table..")
                                // These only turn text into text.
                                .and(not(belongToAnyOf(
                                        URLEncoder.class,
                                        URLDecoder.class,
                                        InputStream.class,
                                        OutputStream.class,
                                        IOException.class,
                                        ByteArrayInputStream.class,
                                        ByteArrayOutputStream.class))))
                .check(API);
    }

    @Test
    void theTerminalLeavesEveryVerdictAndReplyToTheApi() {
        noClasses()
                .that()
                .resideInAnyPackage("org.nimscope.cli", "org.nimscope.terminal", "org.nimscope.batch")
                .should()
                .callMethod(Solver.class, "solve", Rules.class, Board.class, Budget.class)
                .orShould()
                .callMethod(Solver.class, "solve", Rules.class, Board.class)
                .orShould()
                .callMethod(Solver.class, "solve", Ruleset.class, Board.class, Budget.class)
                .orShould()
                .callMethod(Solver.class, "solve", Ruleset.class, Board.class)
                .orShould()
                .callMethod(Opponent.class, "reply", Game.class)
                .check(ABOVE_THE_CORE);
    }

    private static JavaClasses modulesOf(Class<?>... members) {
        return new ClassFileImporter()
                .importUrls(Stream.of(members)
                        .map(member ->
                                member.getProtectionDomain().getCodeSource().getLocation())
                        .toList());
    }
}
