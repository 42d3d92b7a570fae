// -fsanitize=return calls this when a function runs off its end. The compiler's own version is in
// a library that Windows lacks.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// A copy, since the program may send its own standard error to a file.
static FILE *errors = fdopen(dup(2), "w");

struct Place {
    const char *file;
    unsigned line, column;
};

extern "C" void __ubsan_handle_missing_return(Place *function) {
    fprintf(errors, "\nmissing return in line %u\n", function->line);
    fflush(errors);
    _Exit(1);
}
