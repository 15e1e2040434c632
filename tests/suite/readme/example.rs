use hangman::{Console, Outcome, one_game};

#[test]
fn playa_wins_after_a_miss() {
    let mut console = Console::new("ox\n2\ne\no\nx\n".as_bytes(), Vec::new());
    assert_eq!(one_game(&mut console).unwrap(), Outcome::Won);
    let screen = String::from_utf8_lossy(console.output());
    assert!(screen.contains("Wrong! 1 guess left."));
}
