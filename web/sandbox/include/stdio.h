#pragma once
#include_next <stdio.h>
#include <formats.h>

// The warning tells checking/remarks/log.py of each call.
extern "C" __attribute__((deprecated("habit:gets"))) char *gets(char *);
