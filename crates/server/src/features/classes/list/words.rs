//! The words of class lists, in the languages of schools' spreadsheets. They are compared as [`plain`] leaves them.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a column's title says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    First,
    Middle,
    Last,
    SecondLast,
    Whole,
    /// The whole name, or whichever half no other column has.
    Name,
    /// The whole name, unless a column says more.
    Pupil,
}

#[rustfmt::skip]
const TITLES: [(Title, &str); 7] = [
    (Title::First, "first firstname firstnames fname forename forenames givenname givennames given christianname
        vorname vornamen rufname prénom prénoms voornaam roepnaam primeironome nomepróprio imię imiona jméno
        křestníjméno förnamn fornavn etunimi keresztnév prenume ad adı ime имя імя όνομα 名 名字 이름 tên
        الاسمالأول שםפרטי namadepan पहलानाम"),
    (Title::Middle, "middle middlename middlenames tussenvoegsel voorvoegsel"),
    (Title::Last, "last lastname lastnames lname surname surnames familyname nachname familienname zuname
        nomdefamille achternaam apellido apellidos apellido1 primerapellido apellidopaterno cognome cognoms sobrenome
        apelido nazwisko příjmení efternamn efternavn etternavn sukunimi vezetéknév soyad soyadı prezime фамилия
        прізвище επώνυμο 姓 姓氏 성 họ اللقب اسمالعائلة שםמשפחה namabelakang उपनाम"),
    (Title::SecondLast, "apellido2 segundoapellido apellidomaterno"),
    (Title::Whole, "fullname realname namevorname vornamename nachnamevorname vornamenachname vorundnachname
        lastfirst lastnamefirstname firstnamelastname firstlastname firstandlastname surnameforename surnamefirstname
        nomcomplet nomprénom prénomnom nometprénom nombrecompleto nombreyapellidos apellidosynombre apellidosnombre
        nomecompleto nomeecognome cognomeenome imięinazwisko nazwiskoiimię adsoyad adısoyadı фио фамилияимя піб
        ονοματεπώνυμο 姓名 学生姓名 學生姓名 氏名 성명 họvàtên họtên الاسمالكامل اسمالطالب namalengkap"),
    (Title::Name, "name names namen nom noms nombre nombres nome nomes naam namn navn nimi név nume isim nama
        名前 الاسم اسم שם नाम نام ชื่อ nomdelélève nombredelalumno nomedoaluno"),
    (Title::Pupil, "pupil pupils student students child children learner learners player players schüler
        schülerin schülerinnen élève élèves alumno alumnos alumnoa estudiante aluno alunos alunno leerling uczeń
        elev öğrenci ученик учень 学生 學生 生徒 학생 الطالب"),
];

/// As in `Student's first name`.
const OWNERS: &str =
    "students student pupils pupil childs child learner players player legal schüler";
const ALSO_NAMES: &str = "ad adi ime ten ho last first child elev nimi nama 名 성";
const GROUPS: &str = "class classes klasse classe clase klas klasa turma curso grade year form group gruppe groupe
    grupo club chess schach échecs ajedrez scacchi xadrez school schule école escuela list liste lista classlist
    klassenliste namensliste schülerliste register roster report pupils students класс список 名单 名單 名簿";
const TOTALS: &str =
    "total totals totaal totale sum summe gesamt anzahl count итого всего 合计 合計";
const SUFFIXES: &str = "jr sr junior ii iii iv";

/// The letters and digits alone, in lower case and without accents.
fn plain(text: &str) -> String {
    let letters = text.nfkd().filter(|&it| it.is_alphanumeric() && !is_combining_mark(it));
    String::from_iter(letters).to_lowercase().replace('ı', "i")
}

fn is_among(words: &str, text: &str) -> bool {
    let text = plain(text);
    words.split_whitespace().any(|word| word == text || !word.is_ascii() && plain(word) == text)
}

pub fn title(cell: &str) -> Option<Title> {
    static KNOWN: LazyLock<HashMap<String, Title>> = LazyLock::new(|| {
        let words = |&(title, words): &(Title, &'static str)| {
            words.split_whitespace().map(move |it| (plain(it), title))
        };
        TITLES.iter().flat_map(words).collect()
    });
    // What follows in brackets only explains, as in `Name (last, first)`.
    let text = plain(cell.split('(').next().unwrap_or_default());
    let owned = OWNERS.split(' ').filter_map(|owner| text.strip_prefix(&plain(owner)));
    [text.as_str()].into_iter().chain(owned).find_map(|text| KNOWN.get(text).copied())
}

pub fn is_also_a_name(cell: &str) -> bool {
    is_among(ALSO_NAMES, cell)
}

/// As `Chess club` and `Klasse 5b` do.
pub fn names_a_group(cell: &str) -> bool {
    cell.split(|char: char| !char.is_alphabetic()).take(12).any(|word| is_among(GROUPS, word))
}

pub fn is_total(cell: &str) -> bool {
    is_among(TOTALS, cell.trim_end_matches(|char: char| !char.is_alphabetic()))
}

pub fn is_suffix(text: &str) -> bool {
    is_among(SUFFIXES, text)
}
