#include "pdf/file/metadata.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "markup/references.hpp"
#include "pdf/file/pages.hpp"
#include "pdf/unicode.hpp"

namespace verbatim::pdf {
namespace {

// A fact under its own name, in the information dictionary, and in the XMP stream.
struct Fact {
  std::string_view name;
  std::string_view key;
  std::string_view element;
};

constexpr auto facts = std::to_array<Fact>({
    {"title", "Title", "dc:title"},
    {"author", "Author", "dc:creator"},
    {"subject", "Subject", "dc:description"},
    {"keywords", "Keywords", "pdf:Keywords"},
    {"creator", "Creator", "xmp:CreatorTool"},
    {"producer", "Producer", "pdf:Producer"},
    {"created", "CreationDate", "xmp:CreateDate"},
    {"modified", "ModDate", "xmp:ModifyDate"},
});

// "D:20240131120000+01'00'" as "2024-01-31T12:00:00+01:00". What is no date stays as it is.
std::string iso_date(const std::string& written) {
  std::string_view rest = written;
  if (rest.starts_with("D:")) rest.remove_prefix(2);
  const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  std::string zone(rest.substr(digits));
  std::erase(zone, '\'');
  const bool has_offset = (zone.starts_with('+') || zone.starts_with('-')) && digits >= 12;
  if (digits < 4 || digits > 14 || digits % 2 != 0) return written;
  if (!zone.empty() && !zone.starts_with('Z') && !has_offset) return written;
  std::string date(rest.substr(0, 4));
  for (std::size_t at = 4; at < digits; at += 2) {
    date += "--T::"[at / 2 - 2];
    date += rest.substr(at, 2);
  }
  if (zone.starts_with('Z')) return date + 'Z';
  return zone.size() == 5 ? date + zone.insert(3, ":") : date + zone;
}

// The first text in an element, such as the first language of a title.
std::string xmp_text(std::string_view xmp, std::string_view element) {
  const std::size_t start = xmp.find("<" + std::string(element) + ">");
  const std::size_t end = xmp.find("</" + std::string(element) + ">", start);
  if (end == std::string_view::npos) return {};
  for (std::size_t at = xmp.find('>', start); at < end; at = xmp.find('>', at + 1)) {
    const std::string_view text = xmp.substr(at + 1, xmp.find('<', at) - at - 1);
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) continue;
    std::u32string valid = from_utf8(text);
    std::erase(valid, 0);
    return markup::decode_references(to_utf8(valid), markup::ReferenceContext::text);
  }
  return {};
}

}  // namespace

void push_metadata(File& file, plugin::Items& items) {
  file.start_answer();
  const auto push = [&](std::string_view name, auto value, const Object& holder) {
    plugin::Item item{.kind = "metadata", .is_container = true};
    if (holder.id() != 0) item.span = file.stored(holder);
    items.push(item, {{"name", name}, {"value", value}});
  };
  const auto push_text = [&](std::string_view name, std::string_view text, const Object& holder) {
    if (text.find_first_not_of(" \t\r\n") != std::string_view::npos) push(name, text, holder);
  };

  const Object information = file.trailer()["Info"];
  const Object catalog = file.catalog();
  const Object xmp_stream = catalog["Metadata"];
  const std::string xmp = file.read(xmp_stream).bytes;
  for (const auto& [code, message, span] : file.take_damage()) {
    if (code != unchecked_stream) items.warn(code, message, span);
  }
  for (const Fact& fact : facts) {
    const std::string text = information[fact.key].text();
    if (text.empty()) {
      push_text(fact.name, xmp_text(xmp, fact.element), xmp_stream);
    } else {
      push_text(fact.name, fact.key.ends_with("Date") ? iso_date(text) : text, information);
    }
  }
  for (const auto& [key, value] : information.entries()) {
    if (std::ranges::find(facts, key, &Fact::key) != facts.end()) continue;
    push_text("info:" + to_utf8(from_utf8(key)), value.text(), information);
  }
  push_text("language", catalog["Lang"].text(), catalog);
  push_text("version", file.version(), {});
  push("pages", find_pages(file).size(), {});
  push("tagged", catalog["StructTreeRoot"].is_dictionary(), {});
  push("encrypted", file.is_encrypted(), {});
}

}  // namespace verbatim::pdf
