/* On Linux, this is loaded into cargo and into all that it starts. It does by copying
 * two things that a build needs, and that confinement does not allow. It is confined
 * like the rest of the build, so it can reach only the build's own files. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* Puts at `to` a new file that has this mode, and the contents of `from`. */
static int copy(const char *from, const char *to, mode_t mode) {
    char beside[PATH_MAX];
    snprintf(beside, sizeof beside, "%s.copy", to);
    int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return -1;
    }
    int target = open(beside, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode);
    ssize_t sent;
    do {
        sent = sendfile(target, source, NULL, 1 << 30);
    } while (sent > 0);
    close(source);
    close(target);
    return sent < 0 ? -1 : renameat(AT_FDCWD, beside, AT_FDCWD, to);
}

/* No mode can be changed, but the linker must make a build script runnable. */
int chmod(const char *path, mode_t mode) {
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
        return copy(path, path, mode);
    }
    return 0;
}

/* Before Linux 5.19, Landlock lets no file move to another folder. */
int rename(const char *from, const char *to) {
    int result = renameat(AT_FDCWD, from, AT_FDCWD, to);
    struct stat file;
    if (result < 0 && errno == EXDEV && stat(from, &file) == 0 && S_ISREG(file.st_mode)) {
        return copy(from, to, file.st_mode) < 0 ? -1 : unlink(from);
    }
    return result;
}
