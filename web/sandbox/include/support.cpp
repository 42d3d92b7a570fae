// Linked into every solution.

#include <stdio.h>
#include <string.h>

extern "C" {

__attribute__((import_module("frostboard"), import_name("checkLimits"))) void check_limits();

// The compiler calls this in each basic block of the solution. It lets an endless loop be
// stopped at its line, and without the cost of terminating the worker.
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc() {
  static unsigned blocks;
  if (++blocks % 16384 == 0) check_limits();
}

// These habits are named to the user and then ignored, so that the search can go on.
FILE *freopen(const char *, const char *, FILE *stream) { return stream; }
__attribute__((weak)) int system(const char *) { return 0; }

__attribute__((weak)) char *gets(char *line) {
  if (!fgets(line, 1 << 30, stdin)) return nullptr;
  line[strcspn(line, "\n")] = 0;
  return line;
}
}
