#include "flags.hpp"

#include <fmt/format.h>

namespace verbatim::cli {
namespace {

std::string_view flag_for(Remedy remedy) {
  switch (remedy) {
    case Remedy::encoding:
      return "--encoding";
    case Remedy::format:
      return "--as";
    case Remedy::limit:
      return "--limit";
    case Remedy::plugins:
      return "--plugins";
    case Remedy::plugin_dirs:
      return "--plugin-dir";
    case Remedy::timeout:
      return "--timeout";
    case Remedy::memory:
      return "--max-memory";
    case Remedy::selector:
      return "--select";
    case Remedy::ignore_case:
      return "-i";
    case Remedy::regex:
      return "--regex";
    case Remedy::fields:
      return "--fields";
    case Remedy::overwrite:
      return "--force";
    case Remedy::unpack:
      return "`ingest --unpack`";
    case Remedy::allow_empty:
      return "--allow-empty";
    case Remedy::follow_links:
      return "--follow-links";
    case Remedy::fallback:
      return "--fallback";
    case Remedy::ingest:
      return "`ingest`";
    case Remedy::ocr:
      return "--ocr";
  }
  return {};
}

}  // namespace

std::string as_flag(Remedy remedy, std::string_view value) {
  if (value.empty()) return std::string(flag_for(remedy));
  if (remedy == Remedy::selector) return fmt::format("--{}", value);  // Each is a flag of its own.
  return fmt::format("{} {}", flag_for(remedy), value);
}

}  // namespace verbatim::cli
