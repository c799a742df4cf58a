package org.nimscope.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.api.Engine;
import org.nimscope.solver.Solver;

class ClassListTextTest {
    private static List<String> read(String text) {
        return new Engine(new Solver()).markbooks().namesIn(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann Lee\nZoë B\nSam Cho",
                "\uFEFF  Ann   Lee \r\n\r\nZoë\u00A0B\r\nSam Cho\r\n",
                "# autumn\nClass 7A:\n1. Ann Lee\r2) Zoë B\r- Sam Cho",
                "Class 7A\nName\nAnn Lee\nZoë B\nSam Cho\n",
                "Ann Lee, Zoë B, Sam Cho",
                "Ann Lee <a@school.example>; Zoë B <z@school.example>; Sam Cho",
                "Ann\tLee\nZoë\tB\nSam\tCho\n\t\n",
                "1,Ann Lee,7A,a@school.example\n2,\"Zoë B\",7A,\n3,Sam Cho,7A,2014-05-06",
                "Register,,\n\nSurname,First name,Form\nLee,Ann,Blue\nB,Zoë,Blue\nCho,Sam,Red",
                "sep=;\n#;Name;Vorname\n1;Lee;Ann\n2;B;Zoë\n3;Cho;Sam",
                "Apellido 1;Apellido 2;Nombre\nLee;;Ann\nB;;Zoë\nCho;;Sam",
                "Nº;Alumno/a;Unidad\n1;Ann Lee;1A\n2;Zoë B;1A\n3;Sam Cho;1A",
                "Pupil's name\tParent name\nAnn Lee\tJo Lee\nZoë B\t\nSam Cho\t",
                "name\tlongName\tforeName\nLeeAnn\tLee\tAnn\nBZoe\tB\tZoë\nChoSam\tCho\tSam",
                "Legal Surname,Preferred Forename,Gender\nLee,Ann,F\nB,Zoë,F\nCho,Sam,M",
                "Class 7A\n•\tAnn Lee\n•\tZoë B\n•\tSam Cho\nTotal: 3",
                "Nombre;Apellidos\nAnn;Lee\nZoë;B\nSam;Cho",
                "Student,Name,Remark\n81,Ann Lee,\"one,\ntwo\"\n82,Zoë B\n83,Sam Cho,",
                "```\n| Name |\n|---|\n| Ann Lee |\n| Zoë B |\n| Sam Cho |\n```",
                "name,remark\nAnn Lee,late; ill\nZoë B,a\tb\nSam Cho,",
            })
    void aListReadsAlikeHoweverItWasSaved(String text) {
        assertThat(read(text)).containsExactly("Ann Lee", "Zoë B", "Sam Cho");
    }

    @Test
    void aListThatIsEditedKeepsItsNames() {
        List<String> names =
                List.of("Lee, Ann", "Pupil 12", "Zoe", "Zoë", "A; \"B\"", "Cho, Sam, Jr", "Ann Last", "李明");
        assertThat(read(ClassListText.write(names))).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Sam/Ann/SAM | line 3 of the class list: 'SAM' is there twice",
                "Ann,Lee,Blue/Sam,Cho,Red | line 1 of the class list: any of its cells could be the name",
                "Ann Lee;F/Sam Cho;M | line 1 of the class list: any of its cells could be the name",
                "name,form/Ann,Blue/,Red | line 3 of the class list: it has no name",
                "\"Ann/Sam | a quote in the class list is never closed",
            })
    void whatCouldBeMisreadIsRefusedByItsLine(String lines, String refusal) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n'))).hasMessageStartingWith(refusal);
    }

    @Test
    void tooManyNamesAndTooLongANameAreRefused() {
        assertThatThrownBy(() -> read("Sam\n".repeat(100_000))).hasMessageContaining("1 to 500 names");
        assertThatThrownBy(() -> read("a".repeat(100_000))).hasMessageContaining("at most 60 letters");
    }
}
