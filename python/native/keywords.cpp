#include "keywords.hpp"

namespace verbatim::python {
namespace {

std::string string_argument(const std::string& keyword, std::string_view value) {
  if (value.empty()) return keyword + '=';
  return keyword + "=\"" + std::string(value) + '"';
}

std::string limits_argument(std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) return "limits=";
  return "limits={\"" + std::string(setting.substr(0, equals)) +
         "\": " + std::string(setting.substr(equals + 1)) + '}';
}

}  // namespace

std::string as_keyword(Remedy remedy, std::string_view value) {
  switch (remedy) {
    case Remedy::encoding:
      return string_argument("encoding", value);
    case Remedy::format:
      return string_argument("format", value);
    case Remedy::limit:
      return limits_argument(value);
    case Remedy::plugins:
      return "Engine(plugins=)";
    case Remedy::plugin_dirs:
      return "Engine(plugin_dirs=)";
    case Remedy::timeout:
      return "Engine(timeout=)";
    case Remedy::selector:
      return "observe(\"" + std::string(value) + "\")";
    case Remedy::ignore_case:
      return "ignore_case=True";
    case Remedy::regex:
      return "regex=True";
    case Remedy::fields:
      return "fields=";
    case Remedy::unpack:
      return "Store.ingest(unpack=True)";
    case Remedy::allow_empty:
      return "allow_empty=True";
    case Remedy::follow_links:
      return "follow_links=True";
    case Remedy::fallback:
      return string_argument("fallback", value);
    case Remedy::ingest:
      return "Store.ingest(path)";
    case Remedy::ocr:
      return string_argument("ocr", value);
    case Remedy::memory:
    case Remedy::overwrite:
      break;  // The package has no argument for these.
  }
  return mention(remedy, value);
}

}  // namespace verbatim::python
