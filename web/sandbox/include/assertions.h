// Stands in for libc++'s <__assert>, so that a misused container is reported and the run goes on.
#pragma once
#include_next <__assert>

#define __FROM_PAGE(name) extern "C" __attribute__((import_module("frostboard"), import_name(name)))
__FROM_PAGE("badAccess") void __bad_access(const char *message);
__FROM_PAGE("badIndex") void __bad_index(__SIZE_TYPE__ index, __SIZE_TYPE__ size);

#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(holds, message) ((holds) ? (void)0 : __bad_access(message))
// py/builder/cpp.py puts this into each operator[].
#define __CHECK_INDEX(index, below, size) (index below size ? (void)0 : __bad_index(index, size))
