#include "records/faults.hpp"

#include <fmt/format.h>

namespace verbatim {

Error plugin_error(const std::string& id, std::string code, std::string_view what) {
  return {ErrorKind::plugin,
          std::move(code),
          fmt::format("the plugin '{}' {}", id, what),
          {{"plugin", id}}};
}

Error over_limit(std::string_view limit, std::string_view message) {
  return {ErrorKind::decline,
          "limit-exceeded",
          fmt::format("{}; --limit {}=N raises the limit", message, limit),
          {{"limit", limit}}};
}

}  // namespace verbatim
