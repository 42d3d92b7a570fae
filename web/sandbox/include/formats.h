// On x86-64 each integer argument of printf has 64 bits of its own, so `%d` for a long long does no
// harm. These overloads tell support.cpp the true types, so that it can do the same.
#pragma once

extern "C++" {
namespace std {
struct __Argument {
  enum { INTEGER, DOUBLE, LONG_DOUBLE } kind;
  unsigned target_size;  // of what a pointer points to
  unsigned room;         // of an array of char, where that is known; else 0
  union {
    long long bits;
    double real;
    long double long_real;
  };
  __Argument() = default;
  __Argument(long long value) : kind(INTEGER), target_size(0), room(0), bits(value) {}
  __Argument(unsigned long long value) : __Argument((long long)value) {}
  __Argument(long value) : __Argument((long long)value) {}
  __Argument(unsigned long value) : __Argument((long long)value) {}
  __Argument(unsigned value) : __Argument((long long)value) {}
  __Argument(int value) : __Argument((long long)(unsigned)value) {}
  __Argument(double value) : kind(DOUBLE), real(value) {}
  __Argument(long double value) : kind(LONG_DOUBLE), long_real(value) {}
  template <class T, unsigned size = sizeof(T)>
  __Argument(T *pointer, unsigned room = size > 1 ? size : 0)
      : kind(INTEGER), target_size(size), room(room), bits((unsigned long)pointer) {}
};
template <class T> auto __sized(const T &value) -> decltype(__Argument(value)) { return __Argument(value); }
template <unsigned size> __Argument __sized(char (&text)[size]) { return __Argument(text, size); }
// To or from the file, or if that is null, the text.
int __print_typed(FILE *file, char *text, size_t room, const char *format, int count, ...);
int __scan_typed(FILE *file, const char *text, const char *format, int count, ...);
}

// With an argument of any other type, the C library's own function is called.
#define __TYPED(function, ...)                                                          \
  ->decltype(std::function(__VA_ARGS__, format, 0, std::__Argument(all)...)) {          \
    return std::function(__VA_ARGS__, format, sizeof...(all), std::__Argument(all)...); \
  }
#define __OVERLOAD template <class... T> __attribute__((no_sanitize("coverage"))) auto
__OVERLOAD printf(const char *format, T... all) __TYPED(__print_typed, stdout, nullptr, 0)
__OVERLOAD fprintf(FILE *file, const char *format, T... all) __TYPED(__print_typed, file, nullptr, 0)
__OVERLOAD sprintf(char *text, const char *format, T... all) __TYPED(__print_typed, nullptr, text, 1 << 30)
__OVERLOAD snprintf(char *text, size_t room, const char *format, T... all)
    __TYPED(__print_typed, nullptr, text, room)
__OVERLOAD scanf(const char *format, T... all) __TYPED(__scan_typed, stdin, nullptr)
__OVERLOAD fscanf(FILE *file, const char *format, T... all) __TYPED(__scan_typed, file, nullptr)
__OVERLOAD sscanf(const char *text, const char *format, T... all) __TYPED(__scan_typed, nullptr, text)

// Taken by reference, an array keeps its size. One whose size is not a constant goes to the above.
template <class First, class... T> __attribute__((no_sanitize("coverage")))
auto scanf(const char *format, First &&first, T &&...all)
    -> decltype(std::__scan_typed(stdin, nullptr, format, 0, std::__sized(first), std::__sized(all)...)) {
  return std::__scan_typed(stdin, nullptr, format, 1 + sizeof...(all), std::__sized(first), std::__sized(all)...);
}
}
