//! The truth about each rule for a generated student. It owes nothing to the judge.

use super::faults::{ALL, Fault, Fault::*};
use super::student::Homework;
use super::style::{Confirming, CountShown, OwnLimit};

#[derive(Clone, Copy)]
pub enum Truth {
    Kept,
    Broken,
    /// Another fault or a limit keeps any player from seeing it, so a PASS is fair.
    BrokenButHidden,
    /// Faults blur the rule, so that it may fairly be seen as kept or as broken.
    Arguable,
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
    (
        &[
            TakesAnyPuzzle,
            TakesEmptyPuzzle,
            LetsSignsThrough,
            ChecksPuzzleOnce,
        ],
        &[ForgetsToTidyOnRetry],
    ),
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

pub fn truth(rule: &str, homework: &Homework) -> Truth {
    let breaks_it =
        |(fault, rules): &&(Fault, &[&str])| homework.has(*fault) && rules.contains(&rule);
    let is_arguable = is_arguable(rule, homework);
    match ALL.iter().find(breaks_it) {
        Some((fault, _)) if is_arguable || is_hidden(*fault, homework) => Truth::BrokenButHidden,
        Some(_) => Truth::Broken,
        None if is_arguable => Truth::Arguable,
        None => Truth::Kept,
    }
}

fn is_hidden(fault: Fault, homework: &Homework) -> bool {
    let hides_it = |(hiding, hidden): &(&[Fault], &[Fault])| {
        homework.has_any(hiding) && hidden.contains(&fault)
    };
    if HIDING.iter().any(hides_it) {
        return true;
    }
    let limit = homework.style.limit;
    match fault {
        ClearsOnce | DiesOnGoodbye => has_no_sound_ending(homework),
        // With no win to be had, old letters show only as misses that cost nothing.
        KeepsLetters => {
            homework.has_any(&[RepeatedMissCosts, RemembersLastGuessOnly])
                && homework.has_any(NO_SOUND_WIN)
        }
        // With three misses to spend, a repeat that wins looks like one that loses.
        WinCountsRepeats => {
            let has_six_at_most = homework.has_any(&[ReadsFirstDigit, AsksNoCount])
                || limit == OwnLimit::GuessesUpTo(5);
            homework.has(MissCostsMore) && has_six_at_most
        }
        // The empty puzzle is too short for it, and one of spaces is a phrase.
        TakesEmptyPuzzle => {
            matches!(limit, OwnLimit::LettersFrom(_)) && homework.has(RefusesPhrases)
        }
        // The count is then refused as too few, and such a limit is allowed.
        ReadsFirstDigit | RefusesOne | TakesZero | TakesNegative => {
            limit == OwnLimit::GuessForEachLetter
        }
        TextIsSix => limit == OwnLimit::GuessesUpTo(5),
        ShowsTwoOccurrencesOnly => limit == OwnLimit::LettersUpTo(5),
        ChecksPuzzleOnce | ForgetsToTidyOnRetry => {
            homework.style.confirming == Confirming::ChecksBoth
        }
        _ => false,
    }
}

fn is_arguable(rule: &str, homework: &Homework) -> bool {
    let has = |fault: Fault| homework.has(fault);
    let style = &homework.style;
    // Hits use up its guesses, and it then asks for another, which it does not answer.
    let ignores_a_hit = has(LosesLate) && homework.has_any(COSTS);
    // The count that is told does not fall by one for each miss, and by nothing else.
    let counts_oddly = has(MissCostsMore) || (has(NeverLoses) && homework.has_any(COSTS));
    // It tells "Misses: -1 of 6", or one guess fewer than it has chosen to allow.
    let counts_wrongly = (has(ExtraLife) && style.count == CountShown::MissesMade)
        || (has(LosesLate) && homework.has_any(&[AsksNoCount, AlwaysSixLives]));
    // Its hits use up its few guesses, so that a game which should be won is lost.
    let has_few_guesses = homework.has_any(&[AsksNoCount, AlwaysSixLives, MissCostsMore])
        || style.limit == OwnLimit::GuessesUpTo(5);
    let hits_cost =
        homework.has_any(&[HitsCost, SomeHitsCost, FirstLetterCosts, DoubleLetterCosts]);
    match rule {
        "sample-game" => ignores_a_hit || counts_oddly || counts_wrongly,
        "ignores-case" => ignores_a_hit,
        "ends-on-win" => has_few_guesses && hits_cost,
        "plays-again" => has_no_sound_ending(homework),
        // A repeat may end the game.
        "repeat-free" => has(WinCountsRepeats),
        _ => false,
    }
}

fn has_no_sound_ending(homework: &Homework) -> bool {
    homework.has_any(NO_SOUND_WIN) && homework.has_any(&[NeverLoses, DiesOnLoss])
}
