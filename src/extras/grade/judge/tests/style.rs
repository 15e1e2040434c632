//! The ways in which right programs differ.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::extras::chance::Rng;

#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub voice: Voice,
    pub opening: Opening,
    pub asks_names: bool,
    pub count_first: bool,
    pub confirming: Confirming,
    pub pause: Pause,
    pub blanks: Blanks,
    pub art: Art,
    pub count: CountShown,
    pub again: Again,
    pub limit: OwnLimit,
    /// Otherwise it asks again in the same words.
    pub says_try_again: bool,
    pub small_letters: bool,
    /// Otherwise the puzzle is shown only when it has changed, as in the sample.
    pub always_shows_puzzle: bool,
    pub endings_alike: bool,
    pub random_replies: bool,
    pub random_prompts: bool,
    pub clock: bool,
    /// The misses that it allows, if it does not ask. Without a number, it allows one for each letter.
    pub own_count: Option<usize>,
    pub quirk: Option<Quirk>,
}

/// These are never drawn at random, and have a test of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quirk {
    WordToALine,
    NamesRangeOfCount,
    /// Its prompt offers a hint, for a question mark and a guess.
    SellsHints,
    WantsAgainOrStop,
    AsksWhetherToStop,
    AsksAgainAsForALetter,
    /// It opens by asking whether to pick the word itself, and has to be told no.
    OffersItsOwnWord,
    RefusesInShortWords,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Voice {
    #[default]
    English,
    German,
    /// A line of its own for each question, and then "> ".
    OwnLine,
    /// Every question is a bare "> ". The grader gives up on this one.
    Terse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Opening {
    #[default]
    None,
    Welcome,
    Menu,
    AsksFirst,
    /// A choice between one player and two.
    Modes,
    /// The same, in a sentence, and asked until the answer is 2.
    Players,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Confirming {
    #[default]
    None,
    YesOrNo,
    Retyping,
    /// Both answers are taken before either is looked at.
    ChecksBoth,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pause {
    #[default]
    None,
    BeforeGame,
    Ready,
    /// A menu of two choices, in which the first is to guess a letter.
    BeforeGuess,
    AfterGuess,
    AfterRefusal,
    AfterGame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Blanks {
    #[default]
    Dashes,
    Spaced,
    Stars,
    Squares,
    List,
    Boxes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Art {
    #[default]
    None,
    Gallows,
    LettersTried,
    LettersLeft,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CountShown {
    #[default]
    Digits,
    Words,
    Fraction,
    MissesMade,
    Hearts,
    InPrompt,
    /// The grader cannot read these two.
    Picture,
    Percent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Again {
    #[default]
    Letters,
    Words,
    Numbers,
    ElseNo,
    ElseYes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OwnLimit {
    #[default]
    None,
    LettersUpTo(usize),
    LettersFrom(usize),
    GuessesUpTo(i64),
    GuessForEachLetter,
}

pub const LIMITS: [OwnLimit; 8] = [
    OwnLimit::None,
    OwnLimit::LettersUpTo(5),
    OwnLimit::LettersUpTo(7),
    OwnLimit::LettersUpTo(12),
    OwnLimit::LettersFrom(8),
    OwnLimit::GuessesUpTo(5),
    OwnLimit::GuessesUpTo(10),
    OwnLimit::GuessForEachLetter,
];

const OPENINGS: [Opening; 5] = [
    Opening::Welcome,
    Opening::Menu,
    Opening::Players,
    Opening::AsksFirst,
    Opening::Modes,
];
const CONFIRMINGS: [Confirming; 3] = [
    Confirming::YesOrNo,
    Confirming::Retyping,
    Confirming::ChecksBoth,
];
const PAUSES: [Pause; 6] = [
    Pause::BeforeGame,
    Pause::Ready,
    Pause::BeforeGuess,
    Pause::AfterGuess,
    Pause::AfterRefusal,
    Pause::AfterGame,
];
const BLANKS: [Blanks; 5] = [
    Blanks::Spaced,
    Blanks::Stars,
    Blanks::Squares,
    Blanks::List,
    Blanks::Boxes,
];
const ARTS: [Art; 3] = [Art::Gallows, Art::LettersTried, Art::LettersLeft];
const READABLE_COUNTS: [CountShown; 5] = [
    CountShown::Words,
    CountShown::Fraction,
    CountShown::MissesMade,
    CountShown::Hearts,
    CountShown::InPrompt,
];
const AGAINS: [Again; 4] = [Again::Words, Again::Numbers, Again::ElseNo, Again::ElseYes];

impl Habits {
    pub fn random(rng: &mut Rng) -> Self {
        let mut style = Self {
            voice: now_and_then(rng, 0.5, &[Voice::German, Voice::OwnLine]),
            opening: now_and_then(rng, 0.4, &OPENINGS),
            asks_names: rng.random_bool(0.1),
            count_first: rng.random_bool(0.2),
            confirming: now_and_then(rng, 0.15, &CONFIRMINGS),
            pause: now_and_then(rng, 0.35, &PAUSES),
            blanks: now_and_then(rng, 0.7, &BLANKS),
            art: now_and_then(rng, 0.5, &ARTS),
            count: now_and_then(rng, 0.6, &READABLE_COUNTS),
            again: now_and_then(rng, 0.7, &AGAINS),
            limit: now_and_then(rng, 0.2, &LIMITS[1..]),
            says_try_again: rng.random_bool(0.3),
            small_letters: rng.random_bool(0.4),
            always_shows_puzzle: rng.random_bool(0.6),
            endings_alike: rng.random_bool(0.05),
            random_replies: rng.random_bool(0.2),
            random_prompts: rng.random_bool(0.1),
            clock: rng.random_bool(0.15),
            own_count: now_and_then(rng, 0.8, &[Some(4), Some(6), Some(8), Some(10)]),
            quirk: None,
        };
        if rng.random_bool(0.01) {
            style.count = *[CountShown::Picture, CountShown::Percent]
                .choose(rng)
                .unwrap();
        }
        if rng.random_bool(0.01) {
            style.voice = Voice::Terse;
            // Nobody could find their way through a menu or a pause with no words.
            style.opening = Opening::None;
            style.asks_names = false;
            style.confirming = Confirming::None;
            style.pause = Pause::None;
        }
        style
    }
}

/// One of `others` by this `chance`, and otherwise the default.
fn now_and_then<T: Copy + Default>(rng: &mut Rng, chance: f64, others: &[T]) -> T {
    let other = *others.choose(rng).unwrap();
    if rng.random_bool(chance) {
        other
    } else {
        T::default()
    }
}
