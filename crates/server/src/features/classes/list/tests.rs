use super::*;

fn names(text: &str) -> String {
    let list = read(text, &[]).unwrap();
    Vec::from_iter(list.pupils.into_iter().map(|pupil| pupil.name)).join("|")
}

fn remarks(text: &str, known: &[String]) -> Vec<String> {
    let said =
        |it: ListRemark| format!("{}{} {}", it.line, if it.is_fault { "!" } else { "" }, it.text);
    read(text, known).unwrap().remarks.into_iter().map(said).collect()
}

#[test]
fn one_class_is_read_however_it_was_typed_or_saved() {
    for text in [
        "Zoë Berg\nTom O'Neil\nAda van Dijk",
        "\u{feff} Zoe\u{308}\u{a0}Berg \r\n\r\nTom O’Neil\rAda  van Dijk\n\n",
        "Class 5b\nChess club\n\n1. Zoë Berg\n2) Tom O'Neil\n3 Ada van Dijk\nTotal: 3",
        "Girls:\n• Zoë Berg\n- Tom O'Neil\nClass 5c\n* Ada van Dijk",
        "Berg, Zoë\nO'Neil, Tom\nvan Dijk, Ada",
        "Zoë Berg\nO'Neil, Tom\nAda van Dijk,",
        "Zoë Berg, Tom O'Neil, Ada van Dijk",
        "Name\nBerg, Zoë\n\"O'Neil, Tom\"\nAda van Dijk",
        "Berg, Zoë\t5b\nO'Neil, Tom\t5b\nvan Dijk, Ada\t5c",
        "1\tZoë\tBerg\tf\t2015-02-01\n2\tTom\tO'Neil\tm\t2015-03-01\n3\tAda\tvan Dijk\tf\t2015-04-01",
        "Zoë Berg,zoe@example.org\nTom O'Neil,tom@example.org\nAda van Dijk,",
        "S101;Zoë;Berg;Miller\nS102;Tom;O'Neil;Miller\nS103;Ada;van Dijk;Miller",
        "Last name,First name,Year\nBerg,Zoë,5\n,,\nO'Neil,Tom,5\nvan Dijk,Ada,6\n,,\nTotal,,16",
        "sep=;\nMrs Miller, room 4;;\n;;\nNr.;Name;Vorname\n1;Berg;Zoë\n2;O'Neil;Tom\n3;van Dijk;Ada",
        "NAME , SURNAME , Parent name\nZoë, Berg, Al Berg\nTom, O'Neil, Jo\nAda, \"van Dijk\", Bo",
        "Id,Student's name,Notes\n7,\"Berg, Zoë\",\"new,\nshy\"\n8,O'Neil, Tom,\n9,Ada van Dijk,5'3\"",
        "Name,First name\nZoë Berg,Zoë\nTom O'Neil,Tom\n\"van Dijk, Ada\",Ada",
        "Voornaam;Tussenvoegsel;Achternaam\nZoë;;Berg\nTom;;O'Neil\nAda;van;Dijk",
        "Prénom;Nom\nZoë;Berg\nNom;Prénom\nO'Neil;Tom\nvan Dijk;Ada",
        "| Pupil | Year |\n| Zoë Berg | 5 |\n| Tom O'Neil | 5 |\n| Ada van Dijk | 5 |",
    ] {
        assert_eq!(names(text), "Zoë Berg|Tom O'Neil|Ada van Dijk", "{text}");
        assert!(read(text, &[]).unwrap().remarks.iter().all(|it| !it.is_fault), "{text}");
    }
}

#[test]
fn names_in_any_script_stay_as_they_are() {
    let all = "李明|Мария Иванова|محمد الأحمد|प्रिया शर्मा|น้ำฝน|علی\u{200c}رضا|Martin King, Jr.|Pupil 12|Ime|Franz List|Cher";
    assert_eq!(names(&all.replace('|', "\n")), all);
    assert_eq!(names("学号,姓名\n1,李明\n2,王芳"), "李明|王芳");
}

#[test]
fn a_bad_row_costs_only_itself_and_says_why() {
    let long = "a".repeat(81);
    let text = format!("Name,Year\nZoë,5\n,5\n=1+1,5\n\"Tom,5\n??,5\n12,5\n{long},5\nAda,5");
    assert_eq!(names(&text), "Zoë|Ada");
    assert_eq!(names("Name,Year\n\"<b>Berg, Al</b>&nbsp;\",5\nZoë,5\nAda,5"), "Zoë|Ada");
    let expected =
        ["3! ", "4! “=1+1” holds “=”", "5! A quotation", "6! “??”", "7! “12”", "8! A name"];
    let found = remarks(&text, &[]);
    assert!(
        found.len() == 6 && found.iter().zip(expected).all(|(it, start)| it.starts_with(start)),
        "{found:?}"
    );
}

#[test]
fn namesakes_are_kept_and_a_list_given_again_adds_nobody() {
    let list = read("Emma\nZoë\nEMMA", &["emma".into()]).unwrap();
    assert_eq!(Vec::from_iter(list.pupils.iter().map(|it| it.is_known)), [true, false, false]);
    let found = remarks("Emma\nZoë\nEMMA", &["emma".into()]);
    assert!(found[0].contains("in the class already") && found[1].contains("more than once"));
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no names"),
        ("First name,Last name\n", "no names"),
        ("PK\u{3}\u{4}sheet", "CSV"),
        ("Ann,Ben,Cy\nDi,Ed,Flo", "first row"),
        (&"Zoë\n".repeat(501), "500"),
    ] {
        assert!(read(text, &[]).err().unwrap().to_string().contains(cause), "{text}");
    }
}
