#include "source/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <verbatim/error.hpp>
#include <verbatim/source.hpp>

namespace verbatim {
namespace {

struct NamedLimit {
  std::string_view name;
  std::uint64_t Limits::*value;
};

constexpr auto named_limits =
    std::to_array<NamedLimit>({{"document-bytes", &Limits::document_bytes},
                               {"depth", &Limits::depth},
                               {"nodes", &Limits::nodes},
                               {"attributes", &Limits::attributes},
                               {"string-bytes", &Limits::string_bytes},
                               {"inflated-bytes", &Limits::inflated_bytes},
                               {"parts", &Limits::parts},
                               {"internal-subset-bytes", &Limits::internal_subset_bytes},
                               {"pixels", &Limits::pixels},
                               {"page-seconds", &Limits::page_seconds}});

}  // namespace

bool is_settable_limit(std::string_view name) {
  return std::ranges::find(named_limits, name, &NamedLimit::name) != named_limits.end();
}

void Limits::set(std::string_view name, std::uint64_t value) {
  std::string names;
  for (const NamedLimit& limit : named_limits) {
    if (name == limit.name) {
      this->*limit.value = value;
      return;
    }
    names.append(names.empty() ? "" : ", ").append(limit.name);
  }
  throw Error(ErrorKind::usage, "usage",
              fmt::format("'{}' is no limit: there are {}", name, names));
}

}  // namespace verbatim
