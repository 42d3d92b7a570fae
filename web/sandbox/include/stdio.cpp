// Part of support.cpp: input and output as they are with g++ on 64-bit Linux.

#include "formats.h"
#include <stdarg.h>
#include <stdio_ext.h>
#include <unistd.h>

// A recorded run must show each piece of output at the line that prints it.
static bool is_unbuffered;

// The sizes decide the order of mixed input or output. The C library keeps 8 bytes for ungetc.
__attribute__((constructor(101))) static void set_buffers() {
  static char in[4096 + 8], out[4096 + 8];
  is_unbuffered = getenv("UNBUFFERED");
  setvbuf(stdin, in, _IOFBF, sizeof in);
  setvbuf(stdout, out, is_unbuffered ? _IONBF : _IOFBF, sizeof out);
}

extern "C" __attribute__((weak)) char *gets(char *line) {
  if (!fgets(line, 1 << 30, stdin)) return nullptr;
  line[strcspn(line, "\n")] = 0;
  return line;
}

struct Conversion {
  char letter;
  unsigned size;  // in bytes: of the integer or the real that it takes; 0 for a string
  int stars;
};

// Copies a format, with "ll" for each length that means 64 bits at a judge.
template <class Visit> static void translate(const char *from, char *to, Visit visit) {
  auto copy = [&](size_t count) { while (count--) *to++ = *from++; };
  for (copy(strcspn(from, "%")); *from; copy(strcspn(from, "%"))) {
    int stars = 0;
    for (copy(1); *from && strchr("-+ #'0123456789.*I", *from);) {
      stars += *from == '*';
      if (*from != 'I') copy(1);
      else from++;  // Linux takes the 64 for a width
    }
    size_t length = strspn(from, "hlLqjzt");
    char letter = from[length];
    if (!letter) break;
    unsigned size = letter == 'c';
    if (strchr("diouxXn", letter)) size = !length ? 4 : *from == 'h' ? 4 >> length : 8;
    if (size == 8) from += length, *to++ = 'l', *to++ = 'l', length = 0;
    if (strchr("aAeEfFgG", letter)) size = *from == 'L' ? 16 : 8;
    copy(length + 1);
    if (letter == '[') copy(*from == '^'), copy(*from == ']'), copy(strcspn(from, "]"));
    if (letter != '%') visit(Conversion{letter, size, stars});
  }
  *to = 0;
}

// Integers and reals come in separate registers, so each kind is taken in its own order.
class Arguments {
  va_list lists[3];
  int left[3];

 public:
  Arguments(va_list all, int count) : lists{all, all, all}, left{count, count, count} {}
  std::__Argument next(int kind) {
    while (left[kind]--) {
      auto argument = va_arg(lists[kind], std::__Argument);
      if (argument.kind == kind) return argument;
    }
    give_up("format");
  }
};

// In WebAssembly a va_list points to the values, each aligned to its size.
static void pack(char *&list, const void *value, unsigned size) {
  list = (char *)__builtin_align_up((uintptr_t)list, size);
  list = (char *)memcpy(list, value, size) + size;
}

static bool is_real(Conversion each) { return strchr("aAeEfFgG", each.letter); }

int std::__print_typed(FILE *file, char *text, size_t room, const char *format, int count, ...) {
  va_list all;
  va_start(all, count);
  Arguments given(all, count);
  alignas(16) char list[32 * count + 1], translated[2 * strlen(format) + 1];
  char *end = list;
  if (file != stderr && strstr(format, "%I64")) warn("I64", 0);
  auto pass = [&](int kind, unsigned size) {
    auto argument = given.next(kind);
    pack(end, &argument.bits, size);
  };
  translate(format, translated, [&](Conversion each) {
    while (each.stars--) pass(__Argument::INTEGER, 4);
    if (!is_real(each)) pass(__Argument::INTEGER, each.size == 8 ? 8 : 4);
    else pass(each.size == 8 ? __Argument::DOUBLE : __Argument::LONG_DOUBLE, each.size);
  });
  return file ? vfprintf(file, translated, list) : vsnprintf(text, room, translated, list);
}

int std::__scan_typed(FILE *file, const char *text, const char *format, int count, ...) {
  va_list all;
  va_start(all, count);
  Arguments given(all, count);
  alignas(16) char list[4 * count + 1], translated[2 * strlen(format) + 1];
  char *end = list;
  __Argument assigned[count + 1], *last = assigned;
  translate(format, translated, [&](Conversion each) {
    if (each.stars) return;
    auto target = given.next(__Argument::INTEGER);
    if (each.size) target.room = 0;  // not a string
    if (each.letter != 'n') *last++ = target;
    if (!is_real(each) && each.size > target.target_size) give_up("scan-too-wide");
    // An unset variable is all ones here. At a judge, it has what was left on the stack.
    bool is_half = each.size == 4 && target.target_size == 8;
    if (is_half && *(long long *)target.bits == -1) give_up("scan-half");
    pack(end, &target.bits, 4);
  });
  int read = file ? vfscanf(file, translated, list) : vsscanf(text, translated, list);
  for (int at = 0; at < read; at++) {
    size_t room = assigned[at].room, length = room ? strlen((char *)assigned[at].bits) : 0;
    if (room && length >= room) bad_index(length, room);
  }
  return read;
}

// Input is lost if one buffer is filled while the other holds more than the end of a line.
static const int LINE_END = 2;
static int cin_line;  // of sync_with_stdio(false)
static int (*unread_by_cin)();

extern "C" size_t __real___stdio_read(FILE *, char *, size_t);
extern "C" size_t __wrap___stdio_read(FILE *file, char *room, size_t size) {
  if (file == stdin && unread_by_cin && unread_by_cin() > LINE_END) warn("mixed-input", cin_line);
  return __real___stdio_read(file, room, size);
}

extern "C" size_t __read_unsynced(char *room, size_t size, int line, int (*unread)()) {
  if (__freadahead(stdin) > LINE_END) warn("mixed-input", line);
  cin_line = line, unread_by_cin = unread;
  ssize_t count = read(STDIN_FILENO, room, size);
  return count < 0 ? 0 : count;
}

static char held[8191];
static size_t held_size;
static bool follows_printf;

static void write_held() {
  if (held_size) write(STDOUT_FILENO, held, held_size);
  held_size = 0;
}

extern "C" void __write_unsynced(const char *text, size_t size) {
  follows_printf |= __fpending(stdout) > 0;
  while (size--) {
    held[held_size++] = *text++;
    if (held_size == sizeof held) write_held();
  }
  if (is_unbuffered) write_held();
}

extern "C" void __flush_unsynced(int line) {
  if (follows_printf && __fpending(stdout)) warn("mixed-output", line);
  follows_printf = false;
  write_held();
}
