// Fills in page.html. The page's script counts in UTF-16, so every position is given to it that
// way.
#include <fmt/core.h>
#include <sodium/crypto_hash_sha256.h>
#include <sodium/utils.h>

#include <array>
#include <map>
#include <verbatim/view.hpp>

#include "chunk/outline.hpp"
#include "document/reading.hpp"
#include "page_files.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

// Turns the script's positions in `text` into the offsets that the user knows, as runs of
// (first position, offset there, step for each position). `offset_at` takes a byte of `text`.
template <class OffsetAt>
List scale_of(std::string_view text, OffsetAt offset_at) {
  List runs;
  double step = 0;
  std::uint64_t position = 0;
  std::uint64_t offset = offset_at(0);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = character_at(text, at).size;
    const int units = size == 4 ? 2 : 1;
    const std::uint64_t next = offset_at(at += size);
    const double own_step = static_cast<double>(next - offset) / units;
    if (runs.empty() || own_step != step) runs.insert(runs.end(), {position, offset, own_step});
    step = own_step;
    position += units;
    offset = next;
  }
  return runs;
}

List rows_of(Reading& reading) {
  const OffsetIndex source(reading.decoded().view().bytes, OffsetUnit::utf16);
  List numbers;
  std::uint64_t text_end = 0;
  std::uint64_t source_end = 0;
  for (const MapRow& row : reading.mapped_text().map.rows()) {
    const Range text = reading.range_of({row.text_start, row.text_end}, OffsetUnit::utf16);
    const Range behind{source.offset_of(row.span.start), source.offset_of(row.span.end)};
    numbers.insert(numbers.end(),
                   {text.start - text_end, text.end - text.start, behind.start - source_end,
                    behind.end - behind.start, row.is_verbatim ? 1 : 0});
    text_end = text.end;
    source_end = behind.end;
  }
  return numbers;
}

List outline_of(Reading& reading) {
  const Outline outline(reading);
  List entries;
  for (const Heading& heading : outline.headings()) {
    const Range range = reading.range_of(heading.slice, OffsetUnit::utf16);
    const std::size_t depth = outline.path_at(heading.slice.start).size() - 1;
    entries.emplace_back(List{range.start, range.end, depth});
  }
  return entries;
}

List marks_of(Document& document, const std::vector<Range>& marked, OffsetUnit unit) {
  Reading& reading = reading_of(document);
  std::vector<Slice> slices;
  for (const Range range : marked) {
    document.span_of(range, unit);  // Throws if the range is not in the text.
    if (range.start < range.end) slices.push_back(*reading.slice_at(range, unit));
  }
  List marks;
  for (const Slice slice : slices) {
    const Range range = reading.range_of(slice, OffsetUnit::utf16);
    marks.emplace_back(List{range.start, range.end});
  }
  return marks;
}

Record data_of(Document& document, const std::vector<Range>& marked, OffsetUnit unit) {
  Reading& reading = reading_of(document);
  const std::string_view text = reading.mapped_text().text;
  const DecodedSource& decoded = reading.decoded();
  const Source& source = reading.source();
  const OffsetIndex offsets(text, unit);
  Record data{{"name", source.name()}, {"title", reading.title()}};
  data.add("facts", List{reading.plugin().text_profile, decoded.encoding(),
                         fmt::format("{} bytes", source.size()), source.id()});
  data.add("marked", marks_of(document, marked, unit));
  data.add("outline", outline_of(reading));
  data.add("rows", rows_of(reading));
  data.add("rangeScale", scale_of(text, [&](std::size_t at) { return offsets.offset_of(at); }));
  data.add("spanScale", scale_of(decoded.view().bytes, [&](std::size_t at) {
             return decoded.to_original({at, at}).start;
           }));
  data.add("text", text).add("source", decoded.view().bytes);
  return data;
}

// With no `<` in it, nothing in the document can end the element that holds it.
std::string inert_json(const Record& record) {
  std::string inert;
  for (const char c : to_json(record)) {
    if (c == '<') {
      inert += "\\u003c";
    } else {
      inert += c;
    }
  }
  return inert;
}

// How a Content-Security-Policy names the one script or style that it allows.
std::string policy_hash(std::string_view content) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(content.data()),
                     content.size());
  std::array<char, 2 * digest.size()> text{};
  return std::string("sha256-") + sodium_bin2base64(text.data(), text.size(), digest.data(),
                                                    digest.size(), sodium_base64_VARIANT_ORIGINAL);
}

// Replaces each {{name}}. What is put in is not looked at again.
std::string filled(std::string_view form,
                   const std::map<std::string_view, std::string_view>& values) {
  std::string page;
  for (std::size_t open = form.find("{{"); open != form.npos; open = form.find("{{")) {
    const std::size_t close = form.find("}}", open);
    page.append(form.substr(0, open)).append(values.at(Slice{open + 2, close}.of(form)));
    form.remove_prefix(close + 2);
  }
  return page.append(form);
}

}  // namespace

std::string view(Document& document, const std::vector<Range>& marked, OffsetUnit unit) {
  return filled(page_html, {{"style", page_css},
                            {"style-hash", policy_hash(page_css)},
                            {"script", page_js},
                            {"script-hash", policy_hash(page_js)},
                            {"data", inert_json(data_of(document, marked, unit))}});
}

}  // namespace verbatim
