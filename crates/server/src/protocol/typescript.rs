//! Keeps `web/src/generated/` true to the Rust types.
//!
//! `TABIYA_WRITE_TYPES=1 cargo test -p tabiya-server --lib typescript` rewrites it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ts_rs::TS;

use super::*;

const HEADER: &str = "// Written by crates/server/src/protocol/typescript.rs. Do not edit.\n";

macro_rules! declare {
    ($($rust:ty),* $(,)?) => { vec![$(Declaration::of::<$rust>()),*] };
}

/// Each TypeScript file with the types in it.
#[rustfmt::skip]
fn modules() -> Vec<(&'static str, Vec<Declaration>)> {
    vec![
        ("account", declare![
            Session, Me, Preferences, SiteSettings, Credentials, Password, PasswordChange, TokenRequest, ApiToken,
            NewApiToken, UserQuery, UserPage, ManagedUser, Suspension, SignIn, SignInAnswer, Belongings,
        ]),
        ("board", declare![Color, ByColor<()>, Role, Variant, Square, PositionView, LegalMove, PlayedMove]),
        ("coach", declare![
            CoachOverview, CardTally, ReviewTally, Weakness, GamesImport, ImportAnswer, ImportReport, GameRemark,
            DrillQuery, Drills, DrillCard, DrillMove, DrillAnswer, DrillVerdict, DrillSolution, AdviceRequest, Advice,
        ]),
        ("game", declare![
            GameId, Speed, Computer, PlayerView, PlayerKind, GameInfo, GameView, GameState, ClockView, GameEnd, EndCause,
            Action, Offer, ChatLine, Hint, GameRequest, GameMessage,
        ]),
        ("lesson", declare![
            ChapterView, StageSummary, StageView, SceneView, LessonStep, FrameView, ExerciseView, LessonState,
            LessonLine, LessonMove, LessonAnswer, LessonTurn, LessonVerdict, LessonAward, LessonHint, LessonProgress,
        ]),
        ("lobby", declare![
            GameSetup, Seek, SeekAnswer, Started, Lobby, ChallengeRequest, Challenge, ChallengeStatus, ChallengePage,
            ComputerRequest, LiveGame, OwnGame, SiteRequest, SiteMessage,
        ]),
        ("practice", declare![
            PracticeLine, Situation, Ending, SetupRequest, SetupReport, ImportQuery, BoardImport, Imported, ListedGame,
            EvaluationRequest, Effort, EvaluationAnswer, Evaluation, EngineLine,
        ]),
        ("problem", declare![Problem, ProblemKind]),
        ("profile", declare![
            Profile, RatingView, Results, RatingHistory, RatingPoint, GameResult, GameQuery, GamePage, PastGame,
            Leaderboard, Ranked,
        ]),
        ("puzzle", declare![
            PuzzleThemes, PuzzleRating, PuzzleQuery, PuzzleView, PuzzleLine, PuzzleMove, PuzzleAnswer, PuzzleTurn,
            PuzzleVerdict, PuzzleSolution, PuzzleFacts, PuzzleRated,
        ]),
        ("review", declare![
            ReviewAbout, ReviewView, ReviewStatus, ReportView, SideReport, ChancePoint, MoveReport, FaultView,
            Judgement, ArrowView, ArrowMeaning, LessonLink, ReviewQuery, ReviewPage, ListedReview, ReviewSide,
        ]),
        ("study", declare![
            PracticeBoard, UnsavedBoard, Study, StudyNode, NotesView, ShapeView, BoardSummary, ListedBoard, ClockTerms,
            PracticeClocks, PracticeEnd, EditRequest, BoardEdit, Annotation, EditAnswer, BoardQuery, BoardLook,
        ]),
    ]
}

struct Declaration {
    name: String,
    text: String,
    needs: Vec<String>,
}

impl Declaration {
    fn of<T: TS + 'static>() -> Self {
        // JSON has no big integers, and ours all fit a double.
        let text = format!(
            "{}export {}\n",
            T::docs().unwrap_or_default(),
            T::decl().replace("bigint", "number")
        );
        let text = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
        Self {
            name: T::ident(),
            text,
            needs: T::dependencies().into_iter().map(|need| need.ts_name).collect(),
        }
    }
}

fn files() -> BTreeMap<String, String> {
    let modules = modules();
    let mut homes = BTreeMap::new();
    for (module, declarations) in &modules {
        for Declaration { name, .. } in declarations {
            assert!(homes.insert(name.as_str(), *module).is_none(), "two types are called {name}");
        }
    }
    let mut files = BTreeMap::new();
    let mut index = HEADER.to_owned();
    for (module, declarations) in &modules {
        let mut imports = BTreeMap::<&str, BTreeSet<&str>>::new();
        for need in declarations.iter().flat_map(|declaration| &declaration.needs) {
            let home =
                homes.get(need.as_str()).unwrap_or_else(|| panic!("add {need} to `modules`"));
            imports.entry(home).or_default().insert(need);
        }
        imports.remove(module);
        let mut text = HEADER.to_owned();
        for (home, names) in imports {
            text += &format!(
                "import type {{ {} }} from \"./{home}\";\n",
                Vec::from_iter(names).join(", ")
            );
        }
        text.extend(declarations.iter().map(|declaration| format!("\n{}", declaration.text)));
        files.insert(format!("{module}.ts"), text);
        index += &format!("export type * from \"./{module}\";\n");
    }
    files.insert("index.ts".to_owned(), index);
    files
}

#[test]
fn the_generated_typescript_is_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/generated");
    let files = files();
    if std::env::var_os("TABIYA_WRITE_TYPES").is_some() {
        fs::create_dir_all(&folder).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    for (name, text) in &files {
        let found = fs::read_to_string(folder.join(name)).unwrap_or_default();
        assert!(found == *text, "{name} is stale: run this test with TABIYA_WRITE_TYPES=1");
    }
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        files.len(),
        "{folder:?} holds a file to delete"
    );
}
