/* Linked into each C and C++ solution on Unix. It avoids names such as `read`, which solutions take
   for their own functions. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONGEST_REQUEST = 127 };

static int unnamed_file(void) {
    char name[] = "puyo-XXXXXX";
    const int file = mkstemp(name);
    unlink(name);
    return file;
}

/* The library's own ignores TMPDIR, and a confined program may not write to /tmp. */
__attribute__((weak)) FILE *tmpfile(void) { return fdopen(unnamed_file(), "w+b"); }

/* With PUYO_SERVE, each request on stdin gets a copy of this process, made before any of the solution
   has run. A request is a line with PUYO_CHOSEN and PUYO_STEPS, and a board. After what the copy
   prints come a NUL and its exit code. */
__attribute__((constructor(101))) static void serve(void) {
    if (!getenv("PUYO_SERVE")) {
        return;
    }
    const int requests = fcntl(STDIN_FILENO, F_DUPFD, 0);
    dup2(unnamed_file(), STDIN_FILENO);
    for (;;) {
        char request[LONGEST_REQUEST + 1] = {0};
        const struct iovec input = {request, LONGEST_REQUEST};
        if (readv(requests, &input, 1) <= 0) {
            _Exit(0);
        }
        const char *chosen = strtok(request, " ");
        const char *steps = strtok(NULL, "\n");
        const char *board = strtok(NULL, "");
        if (pwrite(STDIN_FILENO, board, strlen(board), 0) < 0 || lseek(STDIN_FILENO, 0, SEEK_SET) < 0) {
            _Exit(1);
        }
        const pid_t copy = fork();
        if (copy == 0) {
            setenv("PUYO_CHOSEN", chosen, 1);
            setenv("PUYO_STEPS", steps, 1);
            return;
        }
        int status = 0;
        if (copy < 0 || waitpid(copy, &status, 0) < 0) {
            _Exit(1);
        }
        char end[] = {0, status ? '1' : '0'};
        const struct iovec output = {end, sizeof end};
        if (writev(STDOUT_FILENO, &output, 1) < 0) {
            _Exit(1);
        }
    }
}
