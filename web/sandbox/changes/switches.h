// Put into a solution by switching.js. `int` and short names may be the solution's macros.
// Each site has two numbers: a setting, which the page writes, and what the run saw there.

#pragma clang attribute push(__attribute__((no_sanitize("coverage", "undefined"))), apply_to = function)
#pragma clang attribute (__attribute__((nodebug)), apply_to = hasType(functionType))
#if !_FB_MAY_PRINT_AT_EXIT // destroying an array of 100,000 sets takes longer than a small run
#pragma clang attribute (__attribute__((no_destroy)), apply_to = variable(is_global))
#endif
#pragma clang diagnostic ignored "-Weverything"

static signed _fb_sites[2 * _FB_SITES + 1];
extern "C" __attribute__((export_name("sites"))) signed *_fb_address() { return _fb_sites; }
#define _FB_SETTING(site) _fb_sites[2 * site]
#define _FB_SEEN(site) _fb_sites[2 * site + 1]
#define _FB_REACH(site) (_FB_SEEN(site) = 1, _FB_SETTING(site))

// An operator has a bit each for less, equal and greater. The setting flips some of them.
template <class _Left, class _Right> bool _fb_compare(signed _site, signed _bits, _Left _left, _Right _right) {
  signed _bit = 1 << ((_left >= _right) + (_left > _right));
  _FB_SEEN(_site) |= _bit;
  return (_bits ^ _FB_SETTING(_site)) & _bit;
}

template <class _Own, class _Other> void _fb_offer(signed _site, signed _number, _Own *&_taken, const _Other &_other) {
  if constexpr (__is_same(const _Own, const _Other)) {
    bool _differs = true;
    if constexpr (__is_scalar(_Own)) _differs = *_taken != _other;
    _FB_SEEN(_site) |= _differs << _number;
    if (_FB_SETTING(_site) == _number) _taken = (_Own *)&_other;
  }
}

// A setting from 1 takes that other variable. One below 0 counts visits at which to compare them.
template <class _Own, class... _Others> _Own &_fb_variable(signed _site, _Own &_own, const _Others &..._others) {
  if (!_FB_SETTING(_site)) return _own;
  _Own *_taken = &_own;
  signed _number = 0;
  (_fb_offer(_site, ++_number, _taken, _others), ...);
  // Later visits might differ, so all count that have the right type.
  if (_FB_SETTING(_site) < 0 && !++_FB_SETTING(_site))
    _number = 0, ((_FB_SEEN(_site) |= __is_same(const _Own, const _Others) << ++_number), ...);
  return *_taken;
}
