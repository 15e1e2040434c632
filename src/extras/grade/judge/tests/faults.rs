//! The faults that a generated student may have, and the rules that each breaks.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::style::{Confirming, Count, Limit, Style};
use crate::extras::chance::Rng;
use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    FirstOccurrenceOnly,
    HidesSpaces,
    TellsNoCount,
    CountTooHigh,
    CountStuck,
    CountOnlyOnMiss,
    FirstWordOnly,
    RefusesPhrases,
    ShowsTwoOccurrencesOnly,
    NeverClears,
    ClearsOnce,
    TellsSecret,
    TakesAnyPuzzle,
    TakesEmptyPuzzle,
    LetsSignsThrough,
    ChecksPuzzleOnce,
    KeepsSpaces,
    OnlyTrims,
    KeepsLeadingSpaces,
    KeepsTrailingSpaces,
    CullsShortRunsOnly,
    TakesZero,
    TakesNegative,
    RefusesOne,
    TextIsSix,
    TakesFraction,
    ReadsFirstDigit,
    AsksNoCount,
    DiesOnTextCount,
    CaseMatters,
    GuessNotFolded,
    ShowsMixedCase,
    SignsCost,
    SomeSignsCost,
    WordsCost,
    SpaceCosts,
    SilentRefusal,
    HitsCost,
    SomeHitsCost,
    FirstLetterCosts,
    DoubleLetterCosts,
    RepeatedMissCosts,
    RepeatedHitCosts,
    SilentRepeat,
    RemembersLastGuessOnly,
    DiesOnRepeat,
    NeverWins,
    SpaceBlocksWin,
    WinsLate,
    WinsEarly,
    WinsOnLastLetter,
    WinCountsGuesses,
    WinCountsRepeats,
    ExtraLife,
    ShortLife,
    AlwaysSixLives,
    NeverLoses,
    LosesLate,
    MissCostsMore,
    OneGameOnly,
    YesQuits,
    NoRestarts,
    RestartsUnasked,
    KeepsLetters,
    KeepsPuzzle,
    TwoGamesOnly,
    DiesOnEmptyGuess,
    DiesOnSecondEmptyGuess,
    DiesOnLongAnswer,
    DiesOnAccent,
    DiesOnWin,
    DiesOnLoss,
    DiesOnGoodbye,
    // The rest leave little to grade, and have a test of their own.
    DiesInEveryGame,
    FloodsAtTheEnd,
    HangsAtTheEnd,
    NeverReveals,
    RefusesSomeLetters,
    OverrunsABuffer,
    KeepsHitsOfWin,
    KeepsHitsOfLoss,
    KeepsMissesOfWin,
    KeepsMissesOfLoss,
}

pub const ALL: &[(Fault, &[&str])] = &[
    (FirstOccurrenceOnly, &["sample-game"]),
    (HidesSpaces, &["sample-game"]),
    (TellsNoCount, &["sample-game"]),
    (CountTooHigh, &["sample-game"]),
    (CountStuck, &["sample-game"]),
    (CountOnlyOnMiss, &["sample-game"]),
    (FirstWordOnly, &["sample-game", "culls-spaces"]),
    (RefusesPhrases, &["sample-game", "culls-spaces"]),
    (ShowsTwoOccurrencesOnly, &["sample-game"]),
    (NeverClears, &["clears-screen"]),
    (ClearsOnce, &["clears-screen"]),
    (TellsSecret, &["clears-screen"]),
    (TakesAnyPuzzle, &["letters-only"]),
    (TakesEmptyPuzzle, &["letters-only"]),
    (LetsSignsThrough, &["letters-only"]),
    (ChecksPuzzleOnce, &["letters-only"]),
    (KeepsSpaces, &["culls-spaces"]),
    (OnlyTrims, &["culls-spaces"]),
    (KeepsLeadingSpaces, &["culls-spaces"]),
    (KeepsTrailingSpaces, &["culls-spaces"]),
    (CullsShortRunsOnly, &["culls-spaces"]),
    (TakesZero, &["positive-guesses"]),
    (TakesNegative, &["positive-guesses"]),
    (RefusesOne, &["positive-guesses"]),
    (TextIsSix, &["positive-guesses"]),
    (TakesFraction, &["positive-guesses"]),
    (ReadsFirstDigit, &["positive-guesses"]),
    (AsksNoCount, &["positive-guesses"]),
    (DiesOnTextCount, &["positive-guesses", "never-crashes"]),
    (CaseMatters, &["ignores-case"]),
    (GuessNotFolded, &["ignores-case"]),
    (ShowsMixedCase, &["ignores-case"]),
    (SignsCost, &["guess-is-letter"]),
    (SomeSignsCost, &["guess-is-letter"]),
    (WordsCost, &["guess-is-letter"]),
    (SpaceCosts, &["guess-is-letter"]),
    (SilentRefusal, &["guess-is-letter"]),
    (HitsCost, &["right-guess-free"]),
    (SomeHitsCost, &["right-guess-free"]),
    (DoubleLetterCosts, &["right-guess-free"]),
    (FirstLetterCosts, &["right-guess-free"]),
    (RepeatedMissCosts, &["repeat-free"]),
    (RepeatedHitCosts, &["repeat-free"]),
    (RemembersLastGuessOnly, &["repeat-free"]),
    (SilentRepeat, &["repeat-free"]),
    (DiesOnRepeat, &["repeat-free", "never-crashes"]),
    (NeverWins, &["ends-on-win"]),
    (SpaceBlocksWin, &["ends-on-win"]),
    (WinsLate, &["ends-on-win"]),
    (WinsEarly, &["ends-on-win"]),
    (WinsOnLastLetter, &["ends-on-win"]),
    (WinCountsGuesses, &["ends-on-win"]),
    (WinCountsRepeats, &["ends-on-win"]),
    (ExtraLife, &["ends-on-loss"]),
    (ShortLife, &["ends-on-loss"]),
    (AlwaysSixLives, &["ends-on-loss"]),
    (NeverLoses, &["ends-on-loss"]),
    (LosesLate, &["ends-on-loss"]),
    (MissCostsMore, &["ends-on-loss"]),
    (OneGameOnly, &["plays-again"]),
    (YesQuits, &["plays-again"]),
    (NoRestarts, &["plays-again"]),
    (RestartsUnasked, &["plays-again"]),
    (KeepsLetters, &["plays-again"]),
    (KeepsPuzzle, &["plays-again"]),
    (TwoGamesOnly, &["plays-again"]),
    (DiesOnEmptyGuess, &["never-crashes"]),
    (DiesOnSecondEmptyGuess, &["never-crashes"]),
    (DiesOnLongAnswer, &["never-crashes"]),
    (DiesOnAccent, &["never-crashes"]),
    (DiesOnWin, &["never-crashes"]),
    (DiesOnLoss, &["never-crashes"]),
    (DiesOnGoodbye, &["never-crashes"]),
];

/// What a faulty student does, where a fault has degrees.
#[derive(Clone, Debug)]
pub struct Degrees {
    /// The digits and signs that it lets into a puzzle, or charges a guess for.
    pub signs: Vec<char>,
    pub place_of_sign: Place,
    /// The small letters that cost a guess although they are right, or that it refuses.
    pub letters: Vec<char>,
    /// The longest run of spaces that it culls.
    pub longest_run: usize,
    /// What a guess costs that should be free.
    pub cost: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Start,
    Middle,
    End,
}

impl Degrees {
    pub fn random(rng: &mut Rng) -> Self {
        let signs = ('!'..='~').filter(|it| !it.is_alphabetic());
        let how_many = [1, 1, 2, 5][rng.random_range(0..4)];
        Self {
            signs: signs.sample(rng, how_many),
            place_of_sign: *[Place::Start, Place::Middle, Place::End]
                .choose(rng)
                .unwrap(),
            letters: ('a'..='z').sample(rng, how_many),
            longest_run: rng.random_range(1..=8),
            cost: rng.random_range(1..=2),
        }
    }
}

/// With a fault of the first list, one of the second cannot be committed, or cannot be seen.
const HIDING: &[(&[Fault], &[Fault])] = &[
    (&[OneGameOnly, YesQuits, KeepsPuzzle], &[ClearsOnce]),
    (&[NoRestarts, RestartsUnasked], &[DiesOnGoodbye]),
    (&[NeverWins, WinCountsGuesses, WinsLate], &[DiesOnWin]),
    (&[DiesOnRepeat, DiesOnWin], &[WinCountsRepeats]),
    (&[ShortLife, LosesLate, NeverLoses], &[CountTooHigh]),
    (&[NeverLoses], &[DiesOnLoss]),
    (&[NeverLoses, MissCostsMore], COSTS),
    (&[NeverLoses, AlwaysSixLives], &[ReadsFirstDigit]),
    (&[TextIsSix, RefusesOne], &[AlwaysSixLives]),
    (
        &[AsksNoCount],
        &[
            ExtraLife,
            ShortLife,
            AlwaysSixLives,
            LosesLate,
            MissCostsMore,
        ],
    ),
    (&[FirstWordOnly, RefusesPhrases], &[SpaceBlocksWin]),
];

/// These are seen by how soon a game is lost, and so only if each miss brings it one nearer.
const COSTS: &[Fault] = &[
    SignsCost,
    SomeSignsCost,
    WordsCost,
    SpaceCosts,
    HitsCost,
    SomeHitsCost,
    FirstLetterCosts,
    DoubleLetterCosts,
    RepeatedMissCosts,
    RepeatedHitCosts,
];

const NO_SOUND_WIN: &[Fault] = &[NeverWins, WinCountsGuesses, WinsLate, DiesOnWin];

/// Up to `count` faults, with no rule broken twice.
pub fn random(rng: &mut Rng, count: usize) -> Vec<Fault> {
    let (mut faults, mut broken) = (Vec::new(), Vec::new());
    for (fault, rules) in ALL.sample(rng, ALL.len()) {
        if faults.len() < count && !rules.iter().any(|it| broken.contains(it)) {
            faults.push(*fault);
            broken.extend(*rules);
        }
    }
    faults
}

/// Whether `rule` holds, or `None` if either verdict is fair.
pub fn holds(rule: &str, faults: &[Fault], style: &Style) -> Option<bool> {
    let has_any = |these: &[Fault]| these.iter().any(|it| faults.contains(it));
    let is_hidden = |fault: &Fault| {
        let hides =
            |(hiding, hidden): &(&[Fault], &[Fault])| has_any(hiding) && hidden.contains(fault);
        let needs_an_ending = [ClearsOnce, DiesOnGoodbye].contains(fault);
        // With no win to be had, old letters show only as misses that cost nothing.
        let needs_a_win =
            *fault == KeepsLetters && has_any(&[RepeatedMissCosts, RemembersLastGuessOnly]);
        // The empty puzzle is too short for it, and one of spaces is a phrase.
        let needs_spaces =
            *fault == TakesEmptyPuzzle && matches!(style.limit, Limit::LettersFrom(_));
        HIDING.iter().any(hides)
            || (needs_spaces && has_any(&[RefusesPhrases]))
            || (needs_a_win && has_any(NO_SOUND_WIN))
            || (needs_an_ending && has_no_sound_ending(&has_any))
            || is_hidden_by(style, *fault)
    };
    match ALL
        .iter()
        .find(|(fault, rules)| faults.contains(fault) && rules.contains(&rule))
    {
        _ if is_arguable(rule, &has_any, style) => None,
        Some((fault, _)) => (!is_hidden(fault)).then_some(false),
        None => Some(true),
    }
}

/// Where faults blur a rule, so that it may fairly be seen as kept or as broken.
fn is_arguable(rule: &str, has_any: &dyn Fn(&[Fault]) -> bool, style: &Style) -> bool {
    // Hits use up its guesses, and it then asks for another, which it does not answer.
    let ignores_a_hit = has_any(&[LosesLate]) && has_any(COSTS);
    // The count that is told does not fall by one for each miss, and by nothing else.
    let counts_oddly = has_any(&[MissCostsMore]) || (has_any(&[NeverLoses]) && has_any(COSTS));
    // It tells "Misses: -1 of 6", or one guess fewer than it has chosen to allow.
    let counts_wrongly = (has_any(&[ExtraLife]) && style.count == Count::MissesMade)
        || (has_any(&[LosesLate]) && has_any(&[AsksNoCount, AlwaysSixLives]));
    // Its hits use up its few guesses, so that a game which should be won is lost.
    let has_few = has_any(&[AsksNoCount, AlwaysSixLives, MissCostsMore])
        || style.limit == Limit::GuessesUpTo(5);
    let loses_by_hits =
        has_few && has_any(&[HitsCost, SomeHitsCost, FirstLetterCosts, DoubleLetterCosts]);
    match rule {
        "sample-game" => ignores_a_hit || counts_oddly || counts_wrongly,
        "ignores-case" => ignores_a_hit,
        "ends-on-win" => loses_by_hits,
        "plays-again" => has_no_sound_ending(has_any),
        // A repeat may end the game.
        "repeat-free" => has_any(&[WinCountsRepeats]),
        _ => false,
    }
}

fn has_no_sound_ending(has_any: &dyn Fn(&[Fault]) -> bool) -> bool {
    has_any(NO_SOUND_WIN) && has_any(&[NeverLoses, DiesOnLoss])
}

fn is_hidden_by(style: &Style, fault: Fault) -> bool {
    match fault {
        // The count is then refused as too few, and such a limit is allowed.
        ReadsFirstDigit | RefusesOne | TakesZero | TakesNegative => {
            style.limit == Limit::GuessForEachLetter
        }
        TextIsSix => style.limit == Limit::GuessesUpTo(5),
        ShowsTwoOccurrencesOnly => style.limit == Limit::LettersUpTo(5),
        ChecksPuzzleOnce => style.confirming == Confirming::ChecksBoth,
        _ => false,
    }
}
