//! The kinds of error and warning. Programs match on their names, so a name is permanent.

/// Keeps each code beside its name and the remedy for problems that bring none of their own.
macro_rules! codes {
    ($($code:ident $name:literal $remedy:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        // Some are only ever a front end's.
        #[cfg_attr(not(feature = "editor"), allow(dead_code))]
        pub(crate) enum Code {
            $($code,)*
        }

        static CODES: &[(&str, &str)] = &[$(($name, $remedy),)*];
    };
}

codes! {
    // Files
    Unreadable "unreadable-file" "check the file's name, and that you may read it",
    Unwritable "unwritable-file" "check that you may write there, and that the disk has room",
    WouldOverwrite "would-overwrite" "choose another name",
    NotText "not-text" "save it as plain text in UTF-8",
    NotUnicode "not-unicode" "check that this line reads as it should, and save the file as UTF-8",
    EmptyFile "empty-file" "check that this is the right file, and that it was saved",
    Syntax "syntax" "check the brackets, quotes and commas here",
    OverLimit "over-limit" "make it smaller, or split it",

    // Keys and values
    UnknownName "unknown-name" "check its spelling",
    MissingKey "missing-key" "add the key and its value",
    RepeatedKey "repeated-key" "keep only one",
    MisplacedKey "misplaced-key" "move the key, or remove it",
    BadValue "bad-value" "correct the value",
    EmptyList "empty-list" "add an item, or remove the key",
    Contradiction "contradictory-keys" "change or remove one of the keys",
    UnknownSize "unknown-size" "use a size that is offered",
    UnknownPlaceholder "unknown-placeholder" "use the placeholders of the built-in text",
    TakenAsYaml "taken-as-yaml" "put the text in quotes",
    BlankString "blank-string" "write its text, or \"\" to print nothing",
    Untranslated "untranslated" "translate them too; `puzzlebook strings` prints every text",
    BadIsbn "bad-isbn" "copy it again from where it was issued",

    // Words, pictures, fonts and images
    BadWord "bad-word" "use another word",
    AmbiguousWords "ambiguous-words" "put each word on a line of its own",
    BadClassList "bad-class-list" "put `Name` above the column of names, in a row that names the columns",
    NoName "name-not-filled-in" "add `copies` with a list of names",
    BadPicture "bad-picture" "draw one solid shape with `#`, on a ground of `.`",
    BadImage "bad-image" "save it as an ordinary RGB JPEG, PNG or WebP",
    BadFont "bad-font" "use an undamaged TrueType or OpenType font",
    FontLicence "font-licence" "check its licence before you print or share the book, or use another font",
    RightToLeft "right-to-left" "remove it: text can only be set from left to right",
    Unprintable "unprintable-text" "remove it, or use a template whose `fonts` have it",

    // Puzzles and records
    NotAPuzzle "not-a-puzzle" "check that this is a puzzle file",
    BadPuzzle "bad-puzzle" "correct the puzzle's clues",
    BadSolution "bad-solution" "correct the solution, or leave it out",
    AmbiguousGrid "ambiguous-grid" "say what it is with --genre, or with `genre` beside `from`",
    UnknownRules "unknown-rules" "leave this puzzle out; `puzzlebook genres` lists what there is",
    WrongGenre "wrong-genre" "use a puzzle of a genre that the command takes",
    CannotComplete "cannot-complete" "change the draft",
    NotUnique "not-unique" "`puzzlebook check` shows more",
    RepeatedPuzzle "repeated-puzzle" "remove one",
    BadRecord "bad-record" "restore the record from a copy",
    NewerRecord "newer-record" "upgrade puzzlebook",

    // Selection
    NoPuzzleFound "no-puzzle-found" "use a larger size, or another level",
    RanOut "ran-out" "lower `count`, or use a larger size",
    LongMessage "message-too-long" "raise `count`, or shorten the message",
    SharedPuzzles "copies-share-puzzles" "use a larger size or a lower `count`, if every puzzle must be different",
    ReplacedInCopy "replaced-in-copy" "if another was meant, look up its `number` in the record",
    RepeatedPicture "repeated-picture" "lower `count`, or add themes to `pictures`, or use other levels and sizes too",
    RudeWord "rude-word" "have it replaced, with `build --replace` and its number",
    PassedOver "word-passed-over" "remove it from the list, or correct it",
    CountRaised "count-raised" "raise `count` to that, or leave it out",
    IdleSkip "idle-skip" "check the id against the record, or remove it",
    IdleAvoid "idle-avoid" "check the folder or the pattern",
    CannotReplace "cannot-replace" "give the number of a generated puzzle",
    NotSpelt "word-not-spelt" "use a larger size or another word, or ask for `spelling: title`",
    Mended "picture-mended" "`+` is filled in and `-` rubbed out; to choose the pixels yourself, draw it in a text file",
    LeftOut "puzzle-left-out" "remove it from its file, or from `skip` or `avoid`",
    NeedsGuessing "needs-guessing" "add a clue, or leave it out with `skip`",
    EmptySection "empty-section" "remove the section, or give it other puzzles",

    // Pages
    DoesNotFit "does-not-fit" "use a larger `page`, or a template with smaller type",
    UnderFloor "under-floor" "raise it in the template",
    PageCount "page-count" "change the number of puzzles, or `per_page`",
    AidsLeftOut "aids-left-out" "a lower `per_page` or a larger `page` would keep them",
    PartLeftOut "part-left-out" "add it to `front` or `back`",
    Padded "padded" "add puzzles, or list `notes` or `log` under `back`",
    NotASheet "not-a-sheet" "use a larger `page`, smaller grids, or `template: compact`",
    ThickBooklet "thick-booklet" "make two booklets, or trim the folded edge",
    BlankSpine "blank-spine" "add pages, or shorten `title`",
    BlurredImage "blurred-image" "use an image with more pixels",
    CannotRender "cannot-render" "try another size or format",

    // Running
    NoSuchFormat "no-such-format" "use --format json",
    StaleFile "stale-file" "delete it, if it is no longer wanted",
    PuzzlesDropped "puzzles-dropped" "to get them back, restore that copy and the spec that made it",
    FormatLimit "format-limit" "use a smaller size, or --format json",
    NoThreads "no-threads" "lower --jobs",
    CannotServe "cannot-serve" "choose another --port, or leave it out",
    BadRequest "bad-request" "reload the page",
    CannotEdit "cannot-edit" "make this change in the YAML",
    ChangedElsewhere "changed-elsewhere" "choose which version to keep",
    Cancelled "cancelled" "start it again",
}

impl Code {
    pub fn name(self) -> &'static str {
        CODES[self as usize].0
    }

    pub fn remedy(self) -> &'static str {
        CODES[self as usize].1
    }
}
