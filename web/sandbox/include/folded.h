// GCC works out calls such as sqrt(N) as it compiles, so they can size an array. These do the same,
// with 113 bits, which then round to the double that the library would give.
namespace __folding {
typedef long double Real;
constexpr Real floor(Real x) { return (Real)(__int128)x - ((Real)(__int128)x > x); }
constexpr Real ceil(Real x) { return -floor(-x); }
constexpr Real round(Real x) { return x < 0 ? -floor(0.5L - x) : floor(x + 0.5L); }
constexpr Real sqrt(Real x) {
  Real root = x + 1;
  for (int step = 0; step < 200 && x > 0; step++) root = (root + x / root) / 2;
  return x > 0 ? root : 0;
}
constexpr Real log_near_one(Real x) {
  Real ratio = (x - 1) / (x + 1), power = ratio, sum = 0;
  for (int odd = 1; odd < 90; odd += 2, power *= ratio * ratio) sum += power / odd;
  return 2 * sum;
}
constexpr Real log(Real x) {
  int doublings = 0;
  for (; x >= 2; x /= 2) doublings++;
  for (; x < 1; x *= 2) doublings--;
  return doublings * log_near_one(2) + log_near_one(x);
}
constexpr Real log2(Real x) { return log(x) / log(2); }
constexpr Real log10(Real x) { return log(x) / log(10); }
constexpr Real exp(Real x) {
  Real sum = 1, term = 1;
  for (int step = 1; step < 40; step++) sum += term *= x / 1024 / step;
  for (int squarings = 0; squarings < 10; squarings++) sum *= sum;
  return sum;
}
constexpr Real pow(Real x, Real y) { return x ? exp(y * log(x)) : y == 0; }
}

#define __FOLD(name, ...)                                                   \
  (__builtin_is_constant_evaluated() ? (double)__folding::name(__VA_ARGS__) \
                                     : __builtin_##name(__VA_ARGS__))
#define __FOLDED(name) constexpr double __folded_##name(double x) { return __FOLD(name, x); }
__FOLDED(floor) __FOLDED(ceil) __FOLDED(round) __FOLDED(sqrt)
__FOLDED(log) __FOLDED(log2) __FOLDED(log10)
constexpr double __folded_pow(double x, double y) { return __FOLD(pow, x, y); }
