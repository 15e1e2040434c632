# An ordinary submission, for the benchmark of grading a class.
import os

FAULT = ""


def ask(prompt, is_good):
    answer = input(prompt).upper()
    while not is_good(answer):
        answer = input("That will not do. " + prompt).upper()
    return answer


def one_game():
    puzzle = " ".join(ask("Puzzle: ", lambda a: a.replace(" ", "").isalpha()).split())
    left = int(ask("Guesses: ", lambda a: a.isdecimal() and int(a) > 0))
    if FAULT != "clears-screen":
        os.system("clear")
    tried = {" "}
    while True:
        print("".join(c if c in tried else "-" for c in puzzle))
        if left == 0 or tried >= set(puzzle):
            return print("You win." if left else "You lose.")
        guess = ask(f"{left} left. Letter: ", lambda a: len(a) == 1 and a.isalpha())
        if guess in tried and FAULT != "repeat-free":
            print("You tried that.")
        elif guess not in puzzle:
            left -= 1
        tried.add(guess)


one_game()
while ask("Again? (y/n) ", lambda a: a in ("Y", "N")) == "Y":
    one_game()
