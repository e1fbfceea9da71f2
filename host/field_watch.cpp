#include "field_watch.hpp"

#include <fmt/format.h>

#include <atomic>

#include "terminal.hpp"

namespace verbatim::cli {
namespace {

struct Watch {
  std::vector<std::string> paths;
  std::vector<std::atomic<bool>> seen;
  std::atomic<bool> has_records = false;
};

Watch& watch() {
  static Watch the_watch;
  return the_watch;
}

bool has_path(const Record& record, std::string_view path) {
  const Record* inner = &record;
  for (std::size_t dot = 0; inner != nullptr; path.remove_prefix(dot + 1)) {
    dot = path.find('.');
    const Value* value = inner->find(path.substr(0, dot));
    if (value == nullptr) return false;
    if (dot == std::string_view::npos) break;
    inner = std::get_if<Record>(&value->variant());
  }
  return true;
}

}  // namespace

void watch_for_fields(std::vector<std::string> paths) {
  if (!watch().paths.empty() || paths.empty()) return;
  watch().seen = std::vector<std::atomic<bool>>(paths.size());
  watch().paths = std::move(paths);
}

void note_fields(const Record& record) {
  auto& [paths, seen, has_records] = watch();
  if (paths.empty() || record.find("error") != nullptr || record.find("decline") != nullptr) return;
  if (!has_records) has_records = true;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (!seen[index] && has_path(record, paths[index])) seen[index] = true;
  }
}

void warn_of_missing_fields() {
  const auto& [paths, seen, has_records] = watch();
  for (std::size_t index = 0; has_records && index < paths.size(); ++index) {
    if (!seen[index])
      complain(fmt::format("warning: --fields names '{}', which no record has", paths[index]));
  }
}

}  // namespace verbatim::cli
