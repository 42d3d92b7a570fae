// Also stands in for conio.h, so that the search can go on once the habit is named.
#pragma once
#warning "habit:windows"
#include <stdlib.h>
#include <string.h>

inline void Sleep(unsigned) {}
inline int getch() { return '\n'; }
inline int _getch() { return '\n'; }
