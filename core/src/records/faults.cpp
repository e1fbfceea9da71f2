#include "records/faults.hpp"

#include <fmt/format.h>

#include <verbatim/remedy.hpp>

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
          fmt::format("{}; {} raises the limit", message,
                      mention(Remedy::limit, fmt::format("{}=N", limit))),
          {{"limit", limit}}};
}

Error too_much_repeated(std::string_view advice) {
  return {ErrorKind::decline,
          "limit-exceeded",
          fmt::format("the answer would repeat more than 32 times the document, and 32 MiB; {}",
                      advice),
          {{"limit", "repeated-bytes"}}};
}

}  // namespace verbatim
