// Included before every solution: what GCC's library has beyond the standard.
namespace std {
template <class Integer> constexpr Integer __gcd(Integer a, Integer b) {
  return b == 0 ? a : __gcd<Integer>(b, a % b);
}
template <class Integer> constexpr int __lg(Integer n) { return 63 - __builtin_clzll(n); }
}
typedef unsigned int uint;
