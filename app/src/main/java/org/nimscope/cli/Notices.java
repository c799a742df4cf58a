package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the third-party notices. The build runs it with the libraries on its class path, and fails if one of them has
 * no row in src/notices/libraries.csv. A row's first cell is how its jars' names begin.
 */
public final class Notices {
    /** Our own modules, and the jar that lends the licences' standard texts and is not shipped. */
    private static final List<String> NOT_THIRD_PARTY = List.of("nimscope-", "license-maven-plugin-");

    private static final String APACHE = "apache_v2";
    private static final String RULE = "\n" + "=".repeat(79) + "\n";

    private Notices() {}

    /** Takes the table, and the file to write. */
    public static void main(String[] args) throws IOException {
        List<String> jars = Stream.of(((URLClassLoader) Notices.class.getClassLoader()).getURLs())
                .map(url -> url.getPath().replaceFirst(".*/", ""))
                .filter(name ->
                        name.endsWith(".jar") && NOT_THIRD_PARTY.stream().noneMatch(name::startsWith))
                .sorted()
                .toList();
        Path file = Path.of(args[1]);
        Files.createDirectories(requireNonNull(file.getParent()));
        Files.writeString(file, text(Path.of(args[0]), jars));
    }

    static String text(Path table, List<String> jars) throws IOException {
        List<String> unlisted = new ArrayList<>(jars);
        StringBuilder text = new StringBuilder("nimscope includes the following software.\n");
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(table)) {
            for (NamedCsvRecord row : rows) {
                String prefix = row.getField("jars");
                List<String> own = jars.stream()
                        .filter(jar -> !prefix.isEmpty() && jar.startsWith(prefix))
                        .toList();
                unlisted.removeAll(own);
                text.append(RULE).append(row.getField("name")).append('\n');
                own.forEach(jar -> text.append("  ").append(jar).append('\n'));
                text.append('\n')
                        .append(row.getField("copyright"))
                        .append("\n\n")
                        .append(terms(row));
            }
        }
        if (!unlisted.isEmpty()) {
            throw new IllegalStateException("no notice for " + unlisted + "; add a row to " + table);
        }
        return text + RULE + standardText(APACHE + "/license.txt");
    }

    /** A licence is one of the standard texts, or else the address of its own, or a sentence that sums up its terms. */
    private static String terms(NamedCsvRecord row) throws IOException {
        String licence = row.getField("licence");
        if (licence.equals(APACHE)) {
            return "Used under the Apache License, Version 2.0, which is at the end of this file.\n";
        }
        if (licence.contains(" ")) {
            return licence + "\n";
        }
        if (licence.startsWith("https:")) {
            return "Used unchanged under the licence at " + licence
                    + "\nIts source is on Maven Central, beside its jar.\n";
        }
        return standardText(licence + "/license.txt.ftl")
                .replaceFirst("(?s)^.*?(?=Redistribution and use|Permission is hereby)", "")
                .replaceAll("\\$\\{organizationName}", "copyright holder");
    }

    private static String standardText(String name) throws IOException {
        try (InputStream in = requireNonNull(Notices.class.getResourceAsStream("/META-INF/licenses/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
