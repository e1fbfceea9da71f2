#pragma once

#include <sched.h>

#include <algorithm>
#include <thread>

namespace verbatim {

// What 0 jobs stands for.
inline unsigned usable_cores() {
  cpu_set_t cores;
  const bool is_known = ::sched_getaffinity(0, sizeof cores, &cores) == 0;
  return std::max(1U, is_known ? CPU_COUNT(&cores) : std::thread::hardware_concurrency());
}

}  // namespace verbatim
