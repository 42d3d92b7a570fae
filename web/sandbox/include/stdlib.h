#include_next <stdlib.h>

extern "C" __attribute__((deprecated("habit:system"))) int system(const char *);
