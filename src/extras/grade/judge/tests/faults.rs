//! The faults that a generated student may have, and the rules that each breaks.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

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
    DropsFirstLetter,
    DropsLastLetter,
    ShowsAFromTheStart,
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
    ForgetsToTidyOnRetry,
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
    // The rest are never drawn at random, and have a test of their own.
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
    OffersYButWantsYes,
    NeedsItsPauses,
    NeedsALastPause,
    SavesScoresOutside,
    EndsOnFirstHit,
    MissesAreFree,
    StopsAfterTenLetters,
    StopsAfterTwentyLetters,
    StopsAfterTwentyAnswers,
    StartsWithAGuessed,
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
    (DropsFirstLetter, &["sample-game"]),
    (DropsLastLetter, &["sample-game"]),
    (ShowsAFromTheStart, &["sample-game"]),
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
    (ForgetsToTidyOnRetry, &["culls-spaces"]),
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
    pub place_of_sign: SignPlace,
    /// The small letters that cost a guess although they are right, or that it refuses.
    pub letters: Vec<char>,
    /// The longest run of spaces that it culls.
    pub longest_run: usize,
    /// What a guess costs that should be free.
    pub cost: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SignPlace {
    Start,
    Middle,
    End,
}

impl Degrees {
    pub fn random(rng: &mut Rng) -> Self {
        let signs = ('!'..='~').filter(|sign| !sign.is_alphabetic());
        let how_many = [1, 1, 2, 5][rng.random_range(0..4)];
        Self {
            signs: signs.sample(rng, how_many),
            place_of_sign: *[SignPlace::Start, SignPlace::Middle, SignPlace::End]
                .choose(rng)
                .unwrap(),
            letters: ('a'..='z').sample(rng, how_many),
            longest_run: rng.random_range(1..=8),
            cost: rng.random_range(1..=2),
        }
    }
}

/// Up to `count` faults, with no rule broken twice.
pub fn random(rng: &mut Rng, count: usize) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut broken = Vec::new();
    for (fault, rules) in ALL.sample(rng, ALL.len()) {
        if faults.len() < count && !rules.iter().any(|rule| broken.contains(rule)) {
            faults.push(*fault);
            broken.extend(*rules);
        }
    }
    faults
}
