package org.nimscope.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.files.TextLines;

/** A file of a program, with its path among the student's files. Its text is only searched for signs, and never parsed. */
record SourceFile(Path path, String text) {
    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*+\\(");
    private static final Pattern PYTHON_ENCODING = Pattern.compile("(?m)^(#.{0,80}coding[:=] *)[-\\w.]+");
    private static final Pattern NOT_IN_A_WORD = Pattern.compile("[^\\p{L}\\p{N}_]+");
    private static final Pattern IMPORT = Pattern.compile("\\b(?:import|from|require|include)\\b([^\\n;]{1,200})");
    private static final Pattern TEST = Pattern.compile("(?i:tests?)(?:[_A-Z].*)?|.*(?:Tests?|[_.](?:tests?|spec))");

    /** Reads a file, and saves it again as UTF-8 with no byte-order mark if it was not that. Few compilers take anything else. */
    static SourceFile read(Path files, Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(files.resolve(path));
        String text = new String(bytes, UTF_8);
        if (text.contains("\uFFFD")) {
            text = new String(bytes, TextLines.encodingOf(new ByteArrayInputStream(bytes)));
            text = PYTHON_ENCODING.matcher(text).replaceFirst("$1utf-8");
        }
        text = text.replaceFirst("^\uFEFF", "");
        byte[] plain = text.getBytes(UTF_8);
        if (!Arrays.equals(plain, bytes)) {
            Files.write(files.resolve(path), plain);
        }
        return new SourceFile(path, text);
    }

    /** Returns a file in a language that we do not know, which may not be text at all. */
    static SourceFile unread(Path path) {
        return new SourceFile(path, "");
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    String stem() {
        return FileNames.stem(name());
    }

    Path folder() {
        return path.resolveSibling("");
    }

    /** Returns its path in a form that no compiler takes for an option. */
    String argument() {
        return "./" + path;
    }

    boolean has(Pattern sign) {
        return sign.matcher(text).find();
    }

    boolean hasMain() {
        return has(MAIN);
    }

    boolean isTest() {
        return TEST.matcher(stem()).matches() || text.contains("org.junit");
    }

    /** Looks for {@code def f}, {@code function f}, {@code f =} and <code>f(…) {</code>. */
    boolean defines(String function) {
        return has(Pattern.compile(
                "\\b(?:def|function)\\s++NAME\\b|\\bNAME\\s*+(?:=(?!=)|\\([^()]{0,300}\\)\\s*+(?:throws[^{]{1,100})?\\{)"
                        .replace("NAME", Pattern.quote(function))));
    }

    Set<String> words() {
        return NOT_IN_A_WORD.splitAsStream(text).collect(Collectors.toSet());
    }

    /** Returns the words on the lines that bring in other files. */
    Stream<String> importedWords() {
        return IMPORT.matcher(text)
                .results()
                .flatMap(line -> Stream.of(line.group(1).split("[^\\p{L}\\p{N}_-]+", -1)));
    }
}
