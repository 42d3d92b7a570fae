// Included before every solution: what GCC's library has beyond the standard.
namespace std {
template <class Integer> constexpr Integer __gcd(Integer a, Integer b) {
  return b == 0 ? a : __gcd<Integer>(b, a % b);
}
template <class Integer> constexpr int __lg(Integer n) { return 63 - __builtin_clzll(n); }
}
typedef unsigned int uint;

// What the rewriting in like-the-judge.js adds to a source.
typedef unsigned long long __size64;
extern "C" void __ran_off_end();
extern "C" int __open_tries;
namespace std {
using ::__size64;
struct __Trying {
  __Trying() { __open_tries++; }
  ~__Trying() { __open_tries--; }
};

// `value->*__as_64_bits` gives a size or a position 64 bits, and leaves any other value as it is.
// A cast to 64 bits binds more tightly, and then `npos` has to be made whole afterwards.
template <class T, class Plain = __remove_cvref(T)> struct __Widened {
  static constexpr T of(T &&value) { return static_cast<T &&>(value); }
};
template <class T> struct __Widened<T, unsigned long> {
  static constexpr __size64 of(long value) { return value; }
};
template <class T> struct __Widened<T, long long> {
  static constexpr long long of(long long value) { return value == ~0u ? -1 : value; }
};
struct __Wide {
  template <class T> friend constexpr decltype(auto) operator->*(T &&value, __Wide) {
    return __Widened<T>::of(static_cast<T &&>(value));
  }
};
}
#define __as_64_bits std::__Wide()
