//! The pupils in a class list, as a spreadsheet or a school's register saves it.

use unicode_normalization::UnicodeNormalization;

use super::word_list;
use crate::base::{Code, Diagnostic, Error, Place, Result, Source};
use crate::input::names::{fold, quoted};
use crate::input::table::{self, Row};

/// The rows among which the header may stand, under a title.
const TOP_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    /// The whole name; beside a first name the last, and beside a last name the first.
    Name,
    First,
    Last,
    /// A Spanish name has two last names.
    SecondLast,
    Group,
    Difficulty,
    /// A difficulty if it holds our levels; else a year, or a mark in reading.
    Level,
}

/// Earlier words win where a table has several of a kind.
const HEADINGS: [(Heading, &str); 7] = [
    (
        Heading::Name,
        "name,full name,names,nom complet,nombre completo,nom et prénom,nom prénom,prénom nom,\
         nombre y apellidos,apellidos y nombre,vor und nachname,name vorname,nom,nombre,namen,noms,\
         nombres,pupil,pupils,student,students,child,children,learner,kind,schüler,schülerin,\
         schüler/in,élève,élèves,alumno,alumna,alumno/a,alumnos,estudiante",
    ),
    (
        Heading::First,
        "first name,first names,first,given name,given names,forename,forenames,preferred name,\
         vorname,vornamen,rufname,prénom,prénoms,prenom",
    ),
    (
        Heading::Last,
        "last name,last names,last,surname,surnames,family name,nachname,familienname,\
         nom de famille,apellidos,apellido,primer apellido,apellido 1,apellido paterno",
    ),
    (Heading::SecondLast, "segundo apellido,apellido 2,apellido materno"),
    (Heading::Group, "group,gruppe,groupe,grupo,class,form,klasse,classe,clase"),
    (Heading::Difficulty, "difficulty,schwierigkeit,schwierigkeitsgrad,difficulté,dificultad"),
    (Heading::Level, "level,niveau,nivel,stufe"),
];

/// What may stand before or after a heading, as in "Student's first name" or "Reading group".
const QUALIFIERS: &str = "student,student's,pupil,pupil's,child,child's,of student,of pupil,\
    of child,legal,preferred,reading,math,maths,ability,puzzle,level,name,schüler,des schülers,\
    des kindes,lern,élève,de l'élève,niveau de,del alumno,del estudiante,nivel de";
/// The first words of a last row that counts the pupils.
const TOTALS: [&str; 5] = ["total", "summe", "gesamt", "anzahl", "effectif"];

/// One pupil, as typed. What is not given is empty.
pub(super) struct Pupil {
    pub name: String,
    pub group: String,
    pub difficulty: String,
    pub place: Place,
}

impl Pupil {
    pub fn named(name: &str, place: &Place) -> Self {
        let (group, difficulty) = Default::default();
        Self { name: tidy(name), group, difficulty, place: place.clone() }
    }
}

pub(super) fn tidy(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect()
}

/// The column with just such a heading; or else, with a qualified one.
fn column(header: &Row, wanted: Heading) -> Option<usize> {
    let bare = |cell: &String| fold(cell.split(['(', ':', '*']).next().unwrap_or_default());
    let cells = Vec::from_iter(header.cells.iter().map(bare));
    let (_, words) = HEADINGS.iter().find(|heading| heading.0 == wanted)?;
    let (words, qualifiers) = (folded(words), folded(QUALIFIERS));
    let known = Vec::from_iter(HEADINGS.iter().flat_map(|heading| folded(heading.1)));
    let qualifies = |cell: &String, word: &String| {
        let rest = cell.strip_prefix(word).or(cell.strip_suffix(word));
        rest.is_some_and(|rest| qualifiers.iter().any(|it| it == rest)) && !known.contains(cell)
    };
    let find = |is_it: &dyn Fn(&String, &String) -> bool| {
        words.iter().find_map(|word| cells.iter().position(|cell| is_it(cell, word)))
    };
    find(&String::eq).or_else(|| find(&qualifies))
}

fn folded(words: &str) -> Vec<String> {
    words.split(',').map(fold).collect()
}

/// The columns that make up a name, in their order.
fn name_columns(header: &Row) -> Vec<usize> {
    let headings = [Heading::First, Heading::Name, Heading::Last, Heading::SecondLast];
    let mut columns = headings.map(|heading| column(header, heading));
    if let [Some(_), name, Some(_), _] = &mut columns {
        *name = None;
    }
    columns.into_iter().flatten().collect()
}

fn is_total(row: &Row) -> bool {
    let mut words = row.filled().flat_map(|cell| cell.split([' ', ':'])).map(fold);
    words.next().is_some_and(|first| TOTALS.contains(&first.as_str()))
}

/// `is_level` tells whether a cell holds a difficulty.
pub(super) fn read(
    source: &Source,
    is_level: &dyn Fn(&str) -> bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Pupil>> {
    let rows = table::rows(source);
    let known = |row: &Row| HEADINGS.iter().filter_map(|heading| column(row, heading.0)).count();
    let is_header = |at: usize| rows.get(at).is_some_and(|row| !name_columns(row).is_empty());
    // A title, such as "Pupils (4b)", may pass for a header, but then a better one follows it.
    let is_title = |at: usize| is_header(at + 1) && known(&rows[at + 1]) >= known(&rows[at]);
    let headers = (0..TOP_ROWS).filter(|&at| is_header(at) && !is_title(at));
    let rank = |&at: &usize| (known(&rows[at]), rows[at].filled().count());
    let mut pupils = match headers.rev().max_by_key(rank) {
        Some(at) => under_header(&rows[at], &rows[at + 1..], is_level, warnings)?,
        None => without_header(source, &rows, warnings)?,
    };
    // "Smith, Anna" is a register's way, unless it is the odd "Sam Smith, Jr.".
    if 2 * pupils.iter().filter(|pupil| pupil.name.contains(',')).count() > pupils.len() {
        for Pupil { name, .. } in &mut pupils {
            if let Some((last, first)) = name.split_once(',') {
                *name = tidy(&format!("{first} {last}"));
            }
        }
    }
    Ok(pupils)
}

fn under_header(
    header: &Row,
    rows: &[Row],
    is_level: &dyn Fn(&str) -> bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Pupil>> {
    let mut rows = Vec::from_iter(rows.iter().filter(|row| row.cells != header.cells));
    rows.pop_if(|row| is_total(row));
    let holds_levels = |&at: &usize| {
        rows.iter().map(|row| row.cell(at)).all(|cell| cell.is_empty() || is_level(cell))
    };
    let level = column(header, Heading::Difficulty);
    let level = level.or(column(header, Heading::Level).filter(holds_levels));
    let (mut names, group, mut pupils) =
        (name_columns(header), column(header, Heading::Group), Vec::new());
    // Beside a column of names, one headed "Student" may hold their numbers.
    let has_words = |&at: &usize| rows.iter().any(|row| row.cell(at).contains(char::is_alphabetic));
    if names.iter().any(has_words) {
        names.retain(has_words);
    }
    for row in rows {
        if row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()) {
            return Err(Error::input(
                Code::BadClassList,
                "this row has more cells than the header",
            )
            .help("name every column in the header, and put a name in quotes if it has a comma")
            .at(&row.place));
        }
        let cell = |column: Option<usize>| tidy(column.map_or("", |column| row.cell(column)));
        let name =
            names.iter().map(|&column| cell(Some(column))).reduce(joined).unwrap_or_default();
        let pupil = Pupil {
            group: cell(group),
            difficulty: cell(level),
            ..Pupil::named(&name, &row.place)
        };
        if !pupil.name.is_empty() {
            pupils.push(pupil);
        } else if !pupil.group.is_empty() || !pupil.difficulty.is_empty() {
            let warning =
                Diagnostic::warning(Code::BadClassList, "this row has no name, so it gets no copy");
            warnings.push(warning.with_help("add the name, or remove the row").at(&row.place));
        }
    }
    Ok(pupils)
}

/// A column may have the whole name, beside one that has a part of it.
fn joined(first: String, last: String) -> String {
    let holds = |whole: &str, part: &str| {
        whole.len() > part.len()
            && format!(" {} ", whole.replace(',', " ")).contains(&format!(" {part} "))
    };
    match (holds(&first, &last), holds(&last, &first)) {
        (true, _) => first,
        (_, true) => last,
        _ => format!("{first} {last}"),
    }
}

/// A plain list, read as a list of words is. Of several columns, nothing says which has the names.
fn without_header(
    source: &Source,
    rows: &[Row],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Pupil>> {
    let worded =
        |row: &&Row| row.filled().filter(|cell| cell.contains(char::is_alphabetic)).count();
    if let [row] = rows {
        return Ok(row.filled().map(|name| Pupil::named(name, &row.place)).collect());
    } else if let Some(row) = rows.iter().find(|row| worded(row) > 1) {
        let message = "this table has several columns, and none is headed `Name`";
        return Err(Error::input(Code::BadClassList, message).at(&row.place));
    }
    let names = word_list::read(source, &mut Vec::new());
    let has_figure = |name: &str| name.contains(|c: char| c.is_ascii_digit());
    if let [(first, place), (second, _), ..] = &names[..]
        && has_figure(first)
        && !has_figure(second)
    {
        let message = format!("the list has no header, so {} is taken for a name", quoted(first));
        warnings.push(Diagnostic::warning(Code::BadClassList, message).at(place));
    }
    Ok(names.iter().map(|(name, place)| Pupil::named(name, place)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pupils(text: &str) -> Result<(String, usize)> {
        let mut warnings = Vec::new();
        let pupils = read(&Source::new("class.csv", text), &|cell| cell == "easy", &mut warnings)?;
        let lines =
            pupils.iter().map(|it| tidy(&format!("{} {} {}", it.name, it.group, it.difficulty)));
        Ok((Vec::from_iter(lines).join("|"), warnings.len()))
    }

    #[test]
    fn a_list_is_the_same_however_it_is_saved() {
        let lists = [
            "name,group,difficulty\nAnn Sample,a,easy\nBo de Test,b,",
            "Class 4b;;;\n;;;\nNo.;GROUP;Name:;Difficulty\n1;a;Ann  Sample;easy\n;;;\n2;b;Bo de Test;\n3;;;",
            "Names\n\nSurname\tFirst Name\tClass\tLevel\nSample\tAnn\ta\teasy\nde Test\tBo\tb",
            "Name;Vorname;Klasse;Schwierigkeit\nSample;Ann;a;easy\nde Test;Bo;b;",
            "Nombre,Apellidos,Grupo,Dificultad\nAnn,Sample,a,easy\nBo,de Test,b,",
            "Name,First name,Group,Level,Difficulty\nAnn Sample,Ann,a,4,easy\nBo de Test,Bo,b,5,",
            "Legal Forename,Pupil's surname,Group name,Difficulty level\nAnn,Sample,a,easy\nBo,de Test,b,",
            "Name of student (in full),Parent name,Reading group,Level\nAnn Sample,x,a,easy\nBo de Test,y,b,\nTotal: 2",
            "Nombre,Apellido 1,Apellido 2,Grupo,Nivel de dificultad\nAnn,Sample,,a,easy\nBo,de,Test,b,",
            "Student,group,difficulty\n\"Sample, Ann\",a,easy\nStudent,group,difficulty\n\"de Test, Bo\",b,",
        ];
        for list in lists {
            assert_eq!(
                pupils(list).unwrap(),
                ("Ann Sample a easy|Bo de Test b".to_owned(), 0),
                "{list}"
            );
        }
        for list in [
            "Ann\nBo",
            "1,Ann\n2,Bo",
            "Ann,Bo",
            "Pupils (4b)\nName\nAnn\nBo",
            "Students: 4b\nAutumn\nName,Age\nAnn,9\nBo,9",
            "Name,Level\nAnn,4\nBo,easy",
            "Student,First name\n1001,Ann\n1002,Bo",
        ] {
            assert_eq!(pupils(list).unwrap(), ("Ann|Bo".to_owned(), 0), "{list}");
        }
    }

    #[test]
    fn what_is_ambiguous_is_named() {
        assert_eq!(pupils("Class 4b\nAnn\nBo").unwrap().1, 1);
        assert_eq!(pupils("name,group\nAnn,a\n,b").unwrap(), ("Ann a".to_owned(), 1));
        assert!(pupils("Ann,red\nBo,blue").unwrap_err().to_string().contains("headed `Name`"));
        assert!(pupils("Name\nSample, Ann").unwrap_err().to_string().contains("more cells"));
    }
}
