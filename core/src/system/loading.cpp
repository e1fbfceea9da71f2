#include "system/loading.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <sys/mman.h>

#include <new>
#include <verbatim/error.hpp>

namespace verbatim {

void check_room_for_library() {
  constexpr std::size_t size = std::size_t{64} << 20U;
  void* const room = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (room == MAP_FAILED) throw std::bad_alloc();
  munmap(room, size);
}

void* SystemLibrary::function(const char* name) {
  if (handle_ == nullptr) handle_ = dlopen(soname_, RTLD_LAZY | RTLD_LOCAL);
  void* const address = handle_ != nullptr ? dlsym(handle_, name) : nullptr;
  if (address != nullptr) return address;
  const char* const cause = dlerror();
  const std::string message = fmt::format("{} needs the library {}, which cannot be loaded ({})",
                                          user_, soname_, cause != nullptr ? cause : name);
  check_room_for_library();
  throw Error(ErrorKind::io, "io", message);
}

}  // namespace verbatim
