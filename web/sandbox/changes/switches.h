// Put into a solution by switching.js. cpp-trials.js has what it imports. Changes are numbered,
// and a site has the number of its first. `int` and short names may be the solution's macros.

#pragma clang attribute push(__attribute__((no_sanitize("coverage", "undefined"))), apply_to = function)
#pragma clang attribute (__attribute__((nodebug)), apply_to = hasType(functionType))
#pragma clang diagnostic ignored "-Wreturn-type"
#define _FB_IMPORT(name) extern "C" __attribute__((import_module("changes"), import_name(name)))
_FB_IMPORT("chosen") signed _fb_ask_chosen();
_FB_IMPORT("nextSite") signed _fb_next_site();
_FB_IMPORT("altering") void _fb_altering(signed);

// For each site, the visits for which it stays switched on.
static unsigned char _fb_on[_FB_CHANGES + 1];
static bool _fb_seen[_FB_CHANGES + 1];
static signed _fb_chosen;

__attribute__((constructor(102))) static void _fb_start() {
  _fb_chosen = _fb_ask_chosen();
  for (signed _site; (_site = _fb_next_site()) >= 0;) _fb_on[_site] = 200;
}

static void _fb_alters(signed _change) {
  if (!_fb_seen[_change]) _fb_seen[_change] = true, _fb_altering(_change);
}

// True if a change of this site is chosen. If it is only watched, all count as altering.
static bool _fb_reach(signed _site, signed _count) {
  if (_fb_chosen >= 0) return true;
  for (_fb_on[_site] = 0; _count--;) _fb_alters(_site + _count);
  return false;
}

// For a site that compares values to tell which changes alter it, as long as its visits last.
static bool _fb_look(signed _site, signed _count) {
  return (_fb_chosen < 0 && --_fb_on[_site]) || _fb_reach(_site, _count);
}

template <class _Own, class _Other> _Own &_fb_variable(signed _change, _Own &_own, const _Other &_other) {
  if constexpr (__is_same(const _Own, const _Other)) {
    if (_fb_chosen == _change) return (_Own &)_other;
    if constexpr (__is_scalar(_Own))
      if (_own == _other) return _own;
    if (_fb_chosen < 0) _fb_alters(_change);
  }
  return _own;
}

// An operator is a digit, with a bit each for less, equal and greater. The site's own comes first.
template <class _Left, class _Right> bool _fb_compare(signed _site, const char *_operators, _Left _left, _Right _right) {
  signed _bit = _left < _right ? 1 : _left == _right ? 2 : 4;
  if (_fb_chosen >= 0) return _operators[_fb_chosen - _site + 1] & _bit;
  for (signed _at = 1; _operators[_at]; _at++)
    if ((_operators[_at] ^ *_operators) & _bit) _fb_alters(_site + _at - 1);
  return *_operators & _bit;
}
