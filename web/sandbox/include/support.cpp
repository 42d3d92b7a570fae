// Linked into every solution. What it imports is in wasi-run.js and undefined-behaviour.js.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROM_PAGE(name) __attribute__((import_module("frostboard"), import_name(name)))

extern "C" {

FROM_PAGE("isOverdue") bool is_overdue();
FROM_PAGE("noteCalls") void note_calls();
FROM_PAGE("interrupt") void interrupt();
FROM_PAGE("thrown") void thrown();
FROM_PAGE("ranOffEnd") void ran_off_end();
// Each takes a kind of checking/remarks/warnings.py. Line 0 stands for the one under way.
FROM_PAGE("badIndex") void bad_index(size_t index, size_t size);
FROM_PAGE("warn") void warn(const char *kind, int line);
FROM_PAGE("giveUp") __attribute__((noreturn)) void give_up(const char *kind);
FROM_PAGE("grown") void grown();
FROM_PAGE("filled") void filled(void *start, size_t size);
FROM_PAGE("outOfBounds") void out_of_bounds(void *site, size_t index);
FROM_PAGE("nullPointer") void null_pointer(void *site);
FROM_PAGE("overflow") void overflow(void *site, char sign, size_t left, size_t right);

// An overdue program runs a little longer, to find the outermost function that is still at work.
// That one has the loop. Those that it calls are only helpers.
static void look_for_loop(char *frame) {
  static char *outermost;
  static unsigned blocks, sightings;
  const unsigned WATCHED_BLOCKS = 1 << 21, SIGHTINGS = 256;
  if (frame > outermost) outermost = frame, sightings = 0;
  if (frame == outermost && sightings++ < SIGHTINGS) note_calls();
  if (++blocks == WATCHED_BLOCKS) interrupt();
}

// The compiler calls this in each basic block of the solution. It lets an endless loop be
// stopped at its line, and without the cost of terminating the worker.
static unsigned countdown = 1;
__attribute__((noinline)) static void check_limits() {
  static bool overdue;
  static unsigned checks;
  if (!overdue || ++checks % 1024 == 0) overdue = is_overdue();
  countdown = overdue ? 1 : 16384;
  if (overdue) look_for_loop((char *)__builtin_frame_address(0));
}
void __sanitizer_cov_trace_pc() {
  if (!--countdown) check_limits();
}

// Each check in the source is reported once, since a hash may overflow a million times.
struct Site {
  const char *file;
  unsigned line, column;
  bool is_new() { return column != ~0u && (column = ~0u); }
};
void __ubsan_handle_out_of_bounds(Site *site, size_t index) {
  if (site->is_new()) out_of_bounds(site, index);
}
void __ubsan_handle_type_mismatch_v1(Site *site, size_t) {
  if (site->is_new()) null_pointer(site);
}
#define ON_OVERFLOW(name, sign)                                       \
  void __ubsan_handle_##name(Site *site, size_t left, size_t right) { \
    if (site->is_new()) overflow(site, sign, left, right);            \
  }
ON_OVERFLOW(add_overflow, '+')
ON_OVERFLOW(sub_overflow, '-')
ON_OVERFLOW(mul_overflow, '*')
ON_OVERFLOW(divrem_overflow, '/')
ON_OVERFLOW(shift_out_of_bounds, '<')
void __ubsan_handle_negate_overflow(Site *site, size_t value) {
  if (site->is_new()) overflow(site, 'n', value, value);
}

// Zeros written to a global array cost memory on a judge, but leave no trace to count afterwards.
void *__real_memset(void *, int, size_t);
void *__wrap_memset(void *start, int value, size_t size) {
  if (size >= 1 << 16) filled(start, size);
  return __real_memset(start, value, size);
}

// The library's own loops are not watched, and a vector may grow in one.
void *__real_sbrk(intptr_t);
void *__wrap_sbrk(intptr_t size) {
  void *start = __real_sbrk(size);
  grown();
  return start;
}

void *__cxa_allocate_exception(size_t size) { return malloc(size); }
void __cxa_free_exception(void *) {}

// Nothing can be caught here. The compiled part of the library aborts where it would throw.
int __open_tries;
void __cxa_throw(void *, void *, void *(*)(void *)) {
  if (__open_tries) give_up("exception");
  thrown();
}
void __wrap_abort() {
  if (__open_tries) give_up("exception");
  __builtin_trap();
}

void __ran_off_end() { ran_off_end(); }

// Linux lacks the commands that solutions have for a Windows console.
__attribute__((weak)) int system(const char *command) {
  const char *missing[] = {"pause", "cls", "color", "title", "chcp", "mode"};
  for (const char *name : missing)
    if (!strncasecmp(command, name, strlen(name))) return 127 << 8;
  give_up("system");
}
}

#include "stdio.cpp"
