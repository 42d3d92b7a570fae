// GCC's basic_string takes any plain type, and solutions use basic_string<int> as a vector.
#pragma once

template <class T> struct std::char_traits {
  typedef T char_type;
  typedef long long int_type;
  static void assign(T &to, const T &from) { to = from; }
  static bool eq(const T &a, const T &b) { return a == b; }
  static bool lt(const T &a, const T &b) { return a < b; }
  static int compare(const T *a, const T *b, size_t n) {
    for (; n; n--, a++, b++)
      if (lt(*a, *b) || lt(*b, *a)) return lt(*a, *b) ? -1 : 1;
    return 0;
  }
  static size_t length(const T *text) {
    size_t n = 0;
    while (!eq(text[n], T())) n++;
    return n;
  }
  static const T *find(const T *text, size_t n, const T &wanted) {
    for (; n; n--, text++)
      if (eq(*text, wanted)) return text;
    return nullptr;
  }
  static T *move(T *to, const T *from, size_t n) {
    return (T *)__builtin_memmove(to, from, n * sizeof(T));
  }
  static T *copy(T *to, const T *from, size_t n) { return move(to, from, n); }
  static T *assign(T *to, size_t n, T value) {
    while (n) to[--n] = value;
    return to;
  }
};
