// -fsanitize=return calls this when a function runs off its end. The compiler's own version is in
// a library that Windows lacks.
#include <stdio.h>
#include <stdlib.h>

struct Place {
    const char *file;
    unsigned line, column;
};

extern "C" void __ubsan_handle_missing_return(Place *function) {
    fprintf(stderr, "\nmissing return in line %u\n", function->line);
    fflush(stderr);
    _Exit(1);
}
