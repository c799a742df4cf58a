package org.nimscope.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.files.TextLines;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;

class BoardFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 6 7\n1 2\n",
                "5,6,7\r\n1,2,\r\n",
                "5;6;7\r1;2;;",
                "5\t6\t7\n1\t2\t\n",
                "[5, 6, 7]\n(1, 2)\n",
                "\"5\",\"6\",\"7\"\n\"1 2\"\n",
                "\"5,6,7\"\n\"1,2\"\n",
                "sep=;\n5,0;6,0;7,0\n1;2\n",
                "5.0,6.0,7.0\n1.0,2.0\n",
                "# mine\n\n5 6 7 # won\n,,\n1 2\n\u001a",
                "Boards for Monday\n\nheap 1,heap 2,heap 3\n5,6,7\n1,2\n",
                "The name of the game\n5 6 7\n1 2\n",
                "[\n  [5, 6, 7],\n  [1, 2]\n]\n",
                "[[5 6 7]\n [1 2]]\n",
                "Boards, Monday\n5,6,7\n1,2\n",
                "Week 3\n5 6 7\n1 2\n",
                "1. 5 6 7\n2) 1 2\n",
                "５　６　７\n１，２\n",
                "Ａ，Ｂ，Ｃ\n５，６，７\n１，２\n",
                "```text\n| A | B | C |\n|---|---|--:|\n| 5 | 6 | 7 |\n| 1 | 2 | |\n```\n",
                "5\u00a06\u00a07\n1 2\n"
            })
    void readsLikeACleanFile(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8))).containsExactly("5 6 7", "1 2");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void readsAnyUsualEncoding(String encoding, boolean marked) throws IOException {
        byte[] bytes = ((marked ? "\uFEFF" : "") + "name;a;b\r\nZoë’s;1;2\r\n").getBytes(Charset.forName(encoding));
        assertThat(read(bytes)).containsExactly("1 2 {name=Zoë’s}");
    }

    @Test
    void aLabelIsNoHeap() throws IOException {
        assertThat(read("ID,a,b,Note\n17,1,2,\"two\nlines, 3\"\n".getBytes(UTF_8)))
                .containsExactly("1 2 {id=17, note=two\nlines, 3}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 blind mice          | not a number
            -1 2                  | negative
            1.5 2                 | fraction
            1;2,5                 | fraction
            1000000000000000001   | past the limit
            1,000,250             | thousands
            1.23457E+17           | rounded
            1,#N/A                | not a number
            n/a,6,7               | not a number
            1 200;260             | one heap or several
            5;1'200               | one heap or several
            1 200;;               | one heap or several
            1,5 2,5               | one heap or several
            1,250 1,250           | thousands
            "1,250"               | thousands
            [[1,2,3],[4,5,6]]     | brackets
            [1] 1 2 3             | brackets
            [1, 2,                | brackets
            l0,3                  | not a number
            l0 3                  | not a number
            five 6 7              | not a number
            """)
    void aBadLineIsReportedAndTheRestAreRead(String line, String cause) throws IOException {
        List<String> entries = read((line + "\n4 260 300\n").getBytes(UTF_8));
        assertThat(entries).hasSize(2).endsWith("4 260 300");
        assertThat(entries.get(0)).startsWith("line 1: ").contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a,b,c\nabout 5,6,7", "a;b\n#DIV/0!;6", "name;a;b\nx;1 200;3", "a\tb\n1\u202f200\t3"})
    void aBadRowUnderAHeaderIsNeitherSkippedNorMisread(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8))).singleElement().asString().startsWith("line 2: '");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name;board\nx;4 260 300", "Boards,,,\nname,1,2,3\nx,4,260,300"})
    void neitherABoardInOneCellNorANumberedHeaderIsBad(String text) throws IOException {
        assertThat(read(text.getBytes(UTF_8))).containsExactly("4 260 300 {name=x}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"No.,A,B,C", "#,A,B,C", "Unnamed: 0,Heap 1,Heap 2,Heap 3", ",x,y,z"})
    void aColumnThatNumbersTheRowsIsNoHeap(String header) throws IOException {
        assertThat(read((header + "\n9,1,,3").getBytes(UTF_8))).containsExactly("1 0 3 {row=9}");
    }

    @Test
    void aControlByteCostsAtMostItsLine() throws IOException {
        assertThat(read("name,A\nx\1y,1\nz,\2\nw,3".getBytes(UTF_8)))
                .hasSize(3)
                .startsWith("1 {name=x\1y}")
                .endsWith("3 {name=w}");
    }

    @Test
    void aCellMayBeAsLongAsALine() throws IOException {
        String board = "1000000000000000000 ".repeat(Board.MAX_SIZE).strip();
        assertThat(read(("name,board\nx,\"" + board + "\"").getBytes(UTF_8))
                        .get(0)
                        .equals(board + " {name=x}"))
                .isTrue();
    }

    @Test
    void commasBeforeThreeDigitsWithNoLeadingZeroSeparateHeaps() throws IOException {
        assertThat(read("4,260,300".getBytes(UTF_8))).containsExactly("4 260 300");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PK\3\4\24\0\6\0", "%PDF-1.7\n1 0 obj\nstream\nx\0", "\0\0\0\0"})
    void aBinaryFileIsRefused(String start) {
        assertThatThrownBy(() -> read(start.getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("binary");
    }

    @Test
    void anEndlessLineIsRefused() {
        InputStream endless = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) '1');
                return length;
            }
        };
        assertThatThrownBy(() -> read(new TextLines(endless, UTF_8, TextLines.LONGEST_LINE)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("line 1 is longer");
    }

    private static List<String> read(byte[] bytes) throws IOException {
        Charset encoding = TextLines.encodingOf(new ByteArrayInputStream(bytes));
        return read(new TextLines(new ByteArrayInputStream(bytes), encoding, TextLines.LONGEST_LINE));
    }

    private static List<String> read(TextLines lines) throws IOException {
        BoardFile file = new BoardFile(lines, () -> {}, Rules.PLAIN, BoardFile.Layout.UNSTATED, List.of());
        List<String> entries = new ArrayList<>();
        for (BoardSource.Entry entry = file.next(); entry != null; entry = file.next()) {
            if (entry instanceof BoardSource.Found found) {
                entries.add(found.board() + (found.labels().isEmpty() ? "" : " " + found.labels()));
            } else if (entry instanceof BoardSource.Bad bad) {
                entries.add("line " + bad.line() + ": " + bad.cause());
            }
        }
        return entries;
    }
}
