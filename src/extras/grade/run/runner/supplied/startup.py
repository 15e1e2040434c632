# Python runs this as it starts, under the name sitecustomize.
import _thread, os, sys, time

# Now, so that a program which is itself called replit.py does not import itself.
import replit


def sleep(seconds, really_sleep=time.sleep):
    # A second thread may be timing the player, who would then lose at once.
    really_sleep(seconds if _thread._count() else min(seconds, 0))


time.sleep = sleep

# The installation may have a module of the same name, as Homebrew's has.
ours, folder = sys.modules.pop(__name__), os.path.dirname(__file__)
sys.path.remove(folder)
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = ours
sys.path.insert(0, folder)
