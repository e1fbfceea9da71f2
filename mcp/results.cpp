#include "mcp/results.hpp"

#include <algorithm>
#include <span>

#include "mcp/warnings.hpp"

namespace verbatim::mcp {
namespace {

// Room for the longest passage, in characters of four bytes.
constexpr std::size_t longest_text = 6000;
// Room for a box on each line of the longest quote.
constexpr std::size_t longest_inner_list = 200;
constexpr std::size_t most_bytes_of_items = 100'000;

// Records are a few levels deep, whatever the document.
Value bounded(const Value& value) {  // NOLINT(misc-no-recursion)
  if (const auto* text = std::get_if<std::string>(&value.variant()))
    return shortened(*text, longest_text);
  if (const auto* list = std::get_if<List>(&value.variant())) {
    List kept;
    for (const Value& entry : std::span(*list).first(std::min(list->size(), longest_inner_list)))
      kept.push_back(bounded(entry));
    return kept;
  }
  const auto* record = std::get_if<Record>(&value.variant());
  if (record == nullptr) return value;
  Record kept;
  for (const auto& [name, inner] : record->fields()) kept.add(name, bounded(inner));
  return kept;
}

}  // namespace

bool Items::add(const Record& item) {
  is_cut_ |= std::ssize(list_) == most_;
  if (is_cut_) return false;
  Value kept = bounded(item);
  bytes_ += to_json(kept).size();
  is_cut_ = bytes_ > most_bytes_of_items && !list_.empty();
  if (!is_cut_) list_.push_back(std::move(kept));
  return !is_cut_;
}

void copy_fields(const Record& from, std::initializer_list<const char*> names, Record& to) {
  for (const char* name : names) {
    const Value* value = from.find(name);
    if (value != nullptr && !value->is_null() && *value != Value(List())) to.add(name, *value);
  }
}

Record picked(const Record& record, std::initializer_list<const char*> names) {
  Record kept;
  copy_fields(record, names, kept);
  return kept;
}

void copy_location(const Record& from, Record& to) {
  copy_fields(from, {"page", "place", "hidden", "recognized", "confidence", "doubted"}, to);
}

Record with_link(Record record, std::string_view format) {
  if (record.find("url") != nullptr) return record;
  const Value* page = record.find("page");
  const bool has_pdf_page = page != nullptr && format == "pdf";
  std::string url = url_of_name(record["source"].string(), has_pdf_page ? page->integer() : 0);
  if (!url.empty()) record.add("url", std::move(url));
  return record;
}

Record with_warnings(Record result, const Library& library, const std::vector<Warning>& warnings) {
  add_warnings(result, records_of(warnings), library, Detail::messages);
  return result;
}

Selection selection_in(const Record& arguments) {
  const auto strings = [&](std::string_view name) {
    std::vector<std::string> all;
    for (const Value& entry : arguments[name].list()) all.push_back(entry.string());
    return all;
  };
  return {strings("include"), strings("exclude"), strings("formats")};
}

}  // namespace verbatim::mcp
