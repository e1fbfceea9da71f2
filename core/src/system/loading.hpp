// Libraries that are loaded on first use. Linking them would slow the start of every command.
#pragma once

#include <atomic>

namespace verbatim {

// Loading can fail for lack of memory, and the loader does not say so. This throws std::bad_alloc
// if there is no room for a large library, with those that it needs.
void check_room_for_library();

// It is never unloaded.
class SystemLibrary {
 public:
  // `user` is what needs it, such as "a store".
  constexpr SystemLibrary(const char* soname, const char* user) : soname_(soname), user_(user) {}

  // Throws an io Error if the library cannot be loaded, or lacks the function.
  void* function(const char* name);

 private:
  const char* soname_;
  const char* user_;
  std::atomic<void*> handle_ = nullptr;
};

}  // namespace verbatim

// VERBATIM_FUNCTION_OF(library, f)(x) calls f(x). The library's header may define `f` as a macro,
// as ICU's do to add their version, so the name is expanded before it is quoted.
#define VERBATIM_QUOTED(name) #name
#define VERBATIM_FUNCTION_OF(library, name)                                  \
  [] {                                                                       \
    static void* const function = (library).function(VERBATIM_QUOTED(name)); \
    return reinterpret_cast<decltype(&(name))>(function);                    \
  }()
