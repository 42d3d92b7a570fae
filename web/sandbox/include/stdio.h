#pragma once
#include_next <stdio.h>

// The warnings tell checking/remarks/log.py which calls survive the preprocessor.
extern "C" {
__attribute__((deprecated("habit:freopen"))) FILE *freopen(const char *, const char *, FILE *);
__attribute__((deprecated("habit:gets"))) char *gets(char *);
}
