//! What the generated students say.

/// In English and in German. Random choices are parted by bars.
pub type Saying = [&'static str; 2];

pub const PUZZLE: Saying = [
    "Secret phrase|Type the secret|What is to be found",
    "Geheimer Satz|Was ist gesucht",
];
pub const LIVES: Saying = [
    "How many misses|Lives|Misses allowed",
    "Erlaubte Fehler|Wie viele Leben",
];
pub const LETTER: Saying = [
    "Letter|Your guess|Pick a letter|What next|Carry on|Have a try",
    "Was soll es sein|Dein Tipp|Und nun",
];
pub const ANOTHER: Saying = [
    "Play again|Another round|One more",
    "Noch einmal|Weiter spielen",
];
pub const MODES: Saying = ["1 = alone, 2 = with a friend", "1 = allein, 2 = zu zweit"];
pub const PLAYERS: Saying = ["How many play, 1 or 2", "Spielen 1 oder 2"];
pub const ONCE_MORE: Saying = ["Try again", "Bitte noch einmal"];
pub const ENTER: Saying = ["Press Enter to go on", "Weiter mit der Eingabetaste"];
pub const HIT: Saying = [
    "Yes!|Nice one.|Sharp!|Got it.|Bravo.|Keep going.",
    "Ja!|Gut.|Treffer!|Genau.",
];
pub const MISS: Saying = [
    "No.|Ouch.|Missed.|Not there.|Alas.|Try again.",
    "Nein.|Daneben.|Leider nicht.",
];
pub const REPEAT: Saying = [
    "You had that one.|Tried already.|Not twice!",
    "Das hatten wir schon.|Schon geraten.",
];
pub const REFUSAL: Saying = [
    "That will not do.|Invalid input.",
    "Das geht nicht.|Ungültig.",
];
pub const WON: Saying = ["You win!|Well played!", "Gewonnen!|Sehr gut gespielt!"];
pub const LOST: Saying = ["You lose.|Out of lives.", "Verloren.|Aus und vorbei."];
