# An ordinary submission, for the benchmarks of grading.
import os
import time

# The benchmark fills in a fault or a habit.
HABIT = ""


def ask(prompt, is_good):
    answer = input(prompt).upper()
    while not is_good(answer):
        answer = input("That will not do. " + prompt).upper()
    return answer


def one_game():
    puzzle = " ".join(ask("Puzzle: ", lambda a: a.replace(" ", "").isalpha()).split())
    left = int(ask("Guesses: ", lambda a: a.isdecimal() and int(a) > 0))
    if HABIT == "countdown":
        for second in (3, 2, 1):
            print(f"{second}...")
            time.sleep(1)
    if HABIT != "clears-screen":
        os.system("clear")
    tried = {" "}
    while True:
        print("".join(c if c in tried else "-" for c in puzzle))
        if left == 0 or tried >= set(puzzle):
            return print("You win." if left else "You lose.")
        guess = ask(f"{left} left. Letter: ", lambda a: len(a) == 1 and a.isalpha())
        if guess in tried and HABIT != "repeat-free":
            print("You tried that.")
        elif guess not in puzzle:
            left -= 1
            if HABIT == "countdown":
                time.sleep(1)
        tried.add(guess)


one_game()
if HABIT == "hangs":
    os.read(os.pipe()[0], 1)
while HABIT == "spins":
    pass
while ask("Again? (y/n) ", lambda a: a in ("Y", "N")) == "Y":
    one_game()
