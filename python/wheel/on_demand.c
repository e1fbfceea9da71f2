// Leads dlopen to the wheel's own copy of a library that is loaded on demand.
//
// auditwheel bundles only what is linked, and gives each copy a new name. So the wheel has a
// stand-in for each such library, which is empty and links it: "verbatim-libqpdf.so" for
// "libqpdf.so.29". dlsym searches what a library links too. The linker's --wrap=dlopen sends the
// engine's calls here, so its code is the same in every build.
#include <limits.h>
#include <stdio.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names.
void* __real_dlopen(const char* name, int flags);

void* __wrap_dlopen(const char* name, int flags) {
  const int is_soname = name != NULL && strchr(name, '/') == NULL;
  if (!is_soname) return __real_dlopen(name, flags);
  char stand_in[NAME_MAX + 1];
  snprintf(stand_in, sizeof stand_in, "verbatim-%.*s.so", (int)strcspn(name, "."), name);
  return __real_dlopen(stand_in, flags);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
