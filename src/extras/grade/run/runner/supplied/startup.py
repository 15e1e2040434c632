# Python runs this as it starts, under the name sitecustomize.
import _thread, os, sys, time

# Now, so that a program which is itself called replit.py does not import itself.
import replit

log = os.environ.get("HANGMAN_GRADE_SKIPPED_PAUSES")
seconds_skipped = 0


class StandIn:
    """Takes the place of a built-in function. A plain function would not do: after
    `class Game: wait = time.sleep`, it would be handed the game as its first argument."""

    def __init__(self, function):
        self.function = function

    def __call__(self, *arguments, **named):
        return self.function(*arguments, **named)


def tell_grader():
    """A pause is skipped only if the grader can be told of it."""
    try:
        with open(log, "ab") as file:
            file.write(b".")
        return True
    except OSError:
        return False


def sleep(seconds, really_sleep=time.sleep):
    global seconds_skipped
    is_pause = isinstance(seconds, (int, float)) and seconds > 0
    # A second thread may be timing the player, who would then lose at once.
    if is_pause and not _thread._count() and (seconds_skipped or tell_grader()):
        # A real sleep always lasts a little longer than was asked.
        seconds_skipped += seconds + 0.0001
    else:
        really_sleep(seconds)


def put_forward(name):
    """A spinner that turns until two seconds have passed must see them pass."""
    clock = getattr(time, name)
    fine_clock = getattr(time, name + "_ns", None)
    setattr(time, name, StandIn(lambda: clock() + seconds_skipped))
    if fine_clock:
        setattr(time, name + "_ns", StandIn(lambda: fine_clock() + int(seconds_skipped * 1e9)))


def system(command, really_run=os.system):
    """To start a shell and `clear` at every turn would take longer than the game itself."""
    if command in ("clear", "cls"):
        os.write(1, b"\033[H\033[2J")
        return 0
    return really_run(command)


os.system = StandIn(system)
if log:
    time.sleep = StandIn(sleep)
    for name in ("time", "monotonic", "perf_counter"):
        put_forward(name)

# The installation may have a module of the same name, as Homebrew's has.
ours = sys.modules.pop(__name__)
folder = os.path.dirname(__file__)
sys.path.remove(folder)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = ours
sys.path.insert(0, folder)
