#include "document/decoded_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "document/appearance.hpp"
#include "encoding/evidence.hpp"
#include "source/state.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

constexpr int most_labels_tried = 8;

struct Choice {
  const Encoding* encoding = nullptr;  // Null if the bytes are to be left as they are.
  std::string_view reason;
};

std::string lower_without_spaces(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (c != ' ' && c != '\t') result += c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
  }
  return result;
}

std::string_view charset_parameter(std::string_view content_type) {
  constexpr std::string_view key = ";charset=";
  const std::size_t at = content_type.find(key);
  if (at == std::string_view::npos) return {};
  content_type.remove_prefix(at + key.size());
  return content_type.substr(0, content_type.find(';'));
}

// The bytes that adapters get: all, or of a source over the limit a start that cuts no character.
std::string_view visible_bytes(const Source& source, bool is_truncated) {
  std::string_view bytes = source.bytes();
  if (!is_truncated || source.size() < head_bytes) return bytes;
  std::size_t end = head_bytes - 4;
  while (end > head_bytes - 8 && !is_boundary(bytes, end)) --end;
  return bytes.substr(0, end);
}

// An unknown label does not end the search: the adapter is asked about the bytes after it.
const Encoding* declared_to(const Adapter& adapter, SourceView rest, int tries,
                            std::string& unknown_label) {
  for (; tries > 0; --tries) {
    const std::string label = adapter.declared_encoding(rest);
    if (const Encoding* encoding = find_encoding(label)) return encoding;
    if (unknown_label.empty() && is_text(label)) unknown_label = label;
    const std::size_t at = rest.bytes.find(label);
    if (label.empty() || at == std::string_view::npos) break;
    const std::string_view after = rest.bytes.substr(at + label.size());
    rest = {after, rest.name, rest.media_type, after.size()};
  }
  return nullptr;
}

const Encoding* declared(const SourceView& raw, const Registry& registry,
                         std::string& unknown_label) {
  std::vector<const Adapter*> adapters;
  for (const RankedDetector& detector : registry.detectors()) {
    if (std::count(adapters.begin(), adapters.end(), detector.adapter) == 0) {
      adapters.push_back(detector.adapter);
    }
  }
  for (const Adapter* adapter : adapters) {
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    if (const Encoding* encoding = declared_to(*adapter, raw, most_labels_tried, unknown_label)) {
      return encoding->is_utf16() ? find_encoding("utf-8") : encoding;
    }
  }
  return nullptr;
}

Choice choose(const SourceView& raw, std::string_view option, std::string_view charset,
              const Registry& registry, std::vector<Warning>& warnings) {
  if (option.empty() || has_binary_signature(raw.bytes)) return {};
  if (has_utf16_bom(raw.bytes)) return {encoding_of_bom(raw.bytes), "bom"};
  const bool is_auto = option == "auto";
  const bool has_bom = raw.bytes.starts_with(utf8_bom);
  const Encoding* given = find_encoding(has_bom ? "utf-8" : is_auto ? charset : option);
  if (raw.is_text && (is_auto || given->is_utf8())) return {};
  const std::string_view why_given = has_bom ? "bom" : is_auto ? "media-type" : "option";
  if (given != nullptr && given->is_utf16()) return {given, why_given};
  if (const Encoding* wide = utf16_of_markup(raw.bytes); wide != nullptr && is_auto) {
    return {wide, "zero-bytes"};
  }
  if (!raw.is_text && looks_binary(raw.bytes)) return {};
  if (has_bom || !is_auto) return {given, why_given};

  const Encoding* utf8 = find_encoding("utf-8");
  if (find_invalid_utf8(raw.bytes) == raw.bytes.size()) return {utf8, "valid-utf8"};
  std::string unknown_label;
  const Choice named = given != nullptr
                           ? Choice{given, why_given}
                           : Choice{declared(raw, registry, unknown_label), "declared"};
  if (named.encoding != utf8) {
    // Two-byte encodings spell a valid character now and then, so a name takes more to overrule.
    const auto [valid, broken] = count_utf8(raw.bytes);
    if (valid > (named.encoding == nullptr ? broken : 8 * (broken + 1)))
      return {utf8, "mostly-utf8"};
  }
  if (named.encoding != nullptr) return named;
  const std::size_t first = find_invalid_utf8(raw.bytes);
  warnings.push_back(
      {"encoding-guessed",
       fmt::format(
           "this is not UTF-8 and declares {}, so it is read as "
           "windows-1252; --encoding LABEL names another",
           unknown_label.empty() ? "no encoding" : "the unknown encoding '" + unknown_label + "'"),
       {first, first + 1}});
  return {find_encoding("windows-1252"), "fallback"};
}

}  // namespace

void check_encoding_option(std::string_view option) {
  if (option.empty() || option == "auto" || find_encoding(option) != nullptr) return;
  throw Error(ErrorKind::usage, "usage",
              fmt::format("'{}' is no encoding that can be read: use auto, or a label such as "
                          "windows-1252, utf-16le or shift_jis",
                          option));
}

DecodedSource::DecodedSource(Source source, const ReadOptions& options, const Registry& registry)
    : source_(std::move(source)), media_type_(lower_without_spaces(options.media_type)) {
  view_.is_truncated = !source_.is_whole() || source_.size() > options.limits.document_bytes;
  view_.bytes = visible_bytes(source_, view_.is_truncated);
  view_.name = source_.name();
  view_.media_type = std::string_view(media_type_).substr(0, media_type_.find(';'));
  view_.byte_length = source_.size();
  view_.is_text = is_text(view_.bytes);

  const Choice choice =
      choose(view_, options.encoding, charset_parameter(media_type_), registry, warnings_);
  if (choice.encoding != nullptr) {
    transcode(*choice.encoding);
  } else if (view_.is_text && options.encoding == "auto") {
    view_.is_text = !has_iso_2022_escape(view_.bytes);
  }
  if (!view_.is_text) return;
  encoding_ = transcoding_ ? choice.encoding->name : "utf-8";
  reason_ = transcoding_ ? choice.reason : view_.bytes.starts_with(utf8_bom) ? "bom" : "valid-utf8";
}

void DecodedSource::transcode(const Encoding& encoding) {
  const std::string_view original = view_.bytes;
  const std::vector<Warning> earlier = warnings_;
  view_.bytes = transcoding_.emplace(original, encoding, warnings_).text();
  const bool has_nul = view_.bytes.find('\0') != std::string_view::npos;
  view_.is_text = !has_nul || !looks_binary(view_.bytes);
  if (!view_.is_text) return warnings_.clear();
  if (!has_nul) return;
  warnings_ = earlier;
  view_.bytes =
      transcoding_.emplace(original, encoding, warnings_, Transcoding::Nul::ignored).text();
}

}  // namespace verbatim
