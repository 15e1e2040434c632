/* This is linked into each C or C++ program.
 *
 * A program that does not check what fopen returned dies of SIGSEGV, and says nothing.
 * This makes it tell why the file could not be opened, since that may be our doing. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>

static void tell_last_error(int signal_number) {
    if (errno == EACCES || errno == EPERM || errno == ENOENT) {
        perror("\nThe last error before the crash");
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

__attribute__((constructor)) static void watch_for_a_crash(void) {
    signal(SIGSEGV, tell_last_error);
}
