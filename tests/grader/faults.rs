//! The faults that a generated student may have, and the rules that each breaks.

use rand::seq::IndexedRandom;

use super::style::{Confirming, Limit, Style};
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
    ShowsTwoOccurrencesOnly,
    NeverClears,
    ClearsOnce,
    TellsSecret,
    TakesAnyPuzzle,
    TakesDigits,
    TakesEmptyPuzzle,
    TakesUnderscore,
    ChecksPuzzleOnce,
    KeepsSpaces,
    OnlyTrims,
    KeepsLeadingSpaces,
    TakesZero,
    TakesNegative,
    TextIsSix,
    TakesFraction,
    ReadsFirstDigit,
    AsksNoCount,
    DiesOnTextCount,
    CaseMatters,
    GuessNotFolded,
    ShowsMixedCase,
    SignsCost,
    WordsCost,
    SpaceCosts,
    SilentRefusal,
    HitsCost,
    FirstLetterCosts,
    DoubleLetterCosts,
    RepeatedMissCosts,
    RepeatedHitCosts,
    RepeatCostsTwo,
    SilentRepeat,
    RemembersLastGuessOnly,
    DiesOnRepeat,
    NeverWins,
    SpaceBlocksWin,
    WinsLate,
    WinsEarly,
    WinsOnLastLetter,
    WinCountsGuesses,
    ExtraLife,
    ShortLife,
    AlwaysSixLives,
    NeverLoses,
    LosesLate,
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
}

pub const ALL: &[(Fault, &[&str])] = &[
    (FirstOccurrenceOnly, &["sample-game"]),
    (HidesSpaces, &["sample-game"]),
    (TellsNoCount, &["sample-game"]),
    (CountTooHigh, &["sample-game"]),
    (CountStuck, &["sample-game"]),
    (CountOnlyOnMiss, &["sample-game"]),
    (FirstWordOnly, &["sample-game"]),
    (NeverClears, &["clears-screen"]),
    (ClearsOnce, &["clears-screen"]),
    (TellsSecret, &["clears-screen"]),
    (TakesAnyPuzzle, &["letters-only"]),
    (TakesDigits, &["letters-only"]),
    (TakesEmptyPuzzle, &["letters-only"]),
    (TakesUnderscore, &["letters-only"]),
    (ChecksPuzzleOnce, &["letters-only"]),
    (KeepsSpaces, &["culls-spaces"]),
    (OnlyTrims, &["culls-spaces"]),
    (KeepsLeadingSpaces, &["culls-spaces"]),
    (TakesZero, &["positive-guesses"]),
    (TakesNegative, &["positive-guesses"]),
    (TextIsSix, &["positive-guesses"]),
    (TakesFraction, &["positive-guesses"]),
    (ReadsFirstDigit, &["positive-guesses"]),
    (AsksNoCount, &["positive-guesses"]),
    (DiesOnTextCount, &["positive-guesses", "never-crashes"]),
    (CaseMatters, &["ignores-case"]),
    (GuessNotFolded, &["ignores-case"]),
    (ShowsMixedCase, &["ignores-case"]),
    (SignsCost, &["guess-is-letter"]),
    (WordsCost, &["guess-is-letter"]),
    (SpaceCosts, &["guess-is-letter"]),
    (SilentRefusal, &["guess-is-letter"]),
    (HitsCost, &["right-guess-free"]),
    (FirstLetterCosts, &["right-guess-free"]),
    (RepeatedMissCosts, &["repeat-free"]),
    (RepeatedHitCosts, &["repeat-free"]),
    (RepeatCostsTwo, &["repeat-free"]),
    (SilentRepeat, &["repeat-free"]),
    (DiesOnRepeat, &["repeat-free", "never-crashes"]),
    (NeverWins, &["ends-on-win"]),
    (SpaceBlocksWin, &["ends-on-win"]),
    (WinsLate, &["ends-on-win"]),
    (WinsEarly, &["ends-on-win"]),
    (WinsOnLastLetter, &["ends-on-win"]),
    (WinCountsGuesses, &["ends-on-win"]),
    (ExtraLife, &["ends-on-loss"]),
    (ShortLife, &["ends-on-loss"]),
    (AlwaysSixLives, &["ends-on-loss"]),
    (NeverLoses, &["ends-on-loss"]),
    (LosesLate, &["ends-on-loss"]),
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

/// No rule's script looks for these. The mixed games find them, if the program's games end on time.
pub const UNLISTED: &[(Fault, &[&str])] = &[
    (ShowsTwoOccurrencesOnly, &["sample-game"]),
    (DoubleLetterCosts, &["right-guess-free"]),
    (RemembersLastGuessOnly, &["repeat-free"]),
];

/// A fault of the first list makes one of the second impossible to commit, or to see.
const HIDING: &[(&[Fault], &[Fault])] = &[
    (&[OneGameOnly, YesQuits, KeepsPuzzle], &[ClearsOnce]),
    (&[NoRestarts, RestartsUnasked], &[DiesOnGoodbye]),
    (&[NeverWins], &[DiesOnWin]),
    (&[ShortLife], &[CountTooHigh]),
    (&[NeverLoses], &[DiesOnLoss]),
    (&[NeverLoses, AlwaysSixLives], &[ReadsFirstDigit]),
    (
        &[AsksNoCount],
        &[ExtraLife, ShortLife, AlwaysSixLives, LosesLate],
    ),
    (
        &[FirstWordOnly],
        &[SpaceBlocksWin, KeepsSpaces, OnlyTrims, KeepsLeadingSpaces],
    ),
];

/// `count` faults that can all be seen in this `style`, with no rule broken twice.
pub fn random(rng: &mut Rng, count: usize, style: &Style) -> Vec<Fault> {
    loop {
        let chosen: Vec<&(Fault, &[&str])> = ALL.sample(rng, count).collect();
        let faults: Vec<Fault> = chosen.iter().map(|(fault, _)| *fault).collect();
        let has_any = |these: &[Fault]| these.iter().any(|it| faults.contains(it));
        let shares_a_rule = matches!(chosen[..], [a, b] if a.1.iter().any(|it| b.1.contains(it)));
        let is_hidden = HIDING
            .iter()
            .any(|(hiding, hidden)| has_any(hiding) && has_any(hidden));
        if !shares_a_rule && !is_hidden && !faults.iter().any(|&it| is_hidden_by(style, it)) {
            return faults;
        }
    }
}

fn is_hidden_by(style: &Style, fault: Fault) -> bool {
    match fault {
        // The count is then refused as too few, and such a limit is allowed.
        ReadsFirstDigit | TakesZero | TakesNegative => style.limit == Limit::GuessForEachLetter,
        TextIsSix => style.limit == Limit::GuessesUpTo(5),
        ChecksPuzzleOnce => style.confirming == Confirming::ChecksBoth,
        _ => false,
    }
}
