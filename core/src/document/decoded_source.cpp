#include "document/decoded_source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "source/state.hpp"
#include "text/utf8.hpp"

namespace verbatim {
namespace {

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

// A legacy encoding decodes anything, so this keeps binary files from passing for text.
bool looks_binary(std::string_view bytes) {
  const auto controls = std::count_if(bytes.begin(), bytes.end(), [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < ' ' && byte != 0x1A && byte != 0x1B);
  });
  return bytes.find('\0') != std::string_view::npos ||
         static_cast<std::size_t>(controls) > 1 + bytes.size() / 50;
}

// The bytes that adapters get: all, or of a source over the limit a start that cuts no character.
std::string_view visible_bytes(const Source& source, bool is_truncated) {
  std::string_view bytes = source.bytes();
  if (!is_truncated || source.size() < head_bytes) return bytes;
  std::size_t end = head_bytes - 4;
  while (end > head_bytes - 8 && !is_boundary(bytes, end)) --end;
  return bytes.substr(0, end);
}

// A declaration that could be read as ASCII is not in UTF-16, whatever it says.
Choice declared(const SourceView& raw, const Registry& registry, std::string& unknown_label) {
  std::vector<const Adapter*> asked;
  for (const RankedDetector& detector : registry.detectors()) {
    if (std::count(asked.begin(), asked.end(), detector.adapter) != 0) continue;
    const std::string label = asked.emplace_back(detector.adapter)->declared_encoding(raw);
    if (const Encoding* encoding = find_encoding(label)) {
      return {encoding->is_utf16() ? find_encoding("utf-8") : encoding, "declared"};
    }
    if (unknown_label.empty() && is_text(label)) unknown_label = label;
  }
  return {};
}

Choice choose(const SourceView& raw, std::string_view option, std::string_view charset,
              const Registry& registry, std::vector<Warning>& warnings) {
  if (option.empty()) return {};
  if (has_utf16_bom(raw.bytes)) return {encoding_of_bom(raw.bytes), "bom"};
  const bool is_auto = option == "auto";
  const bool has_bom = raw.bytes.starts_with(utf8_bom);
  const Encoding* given = find_encoding(has_bom ? "utf-8" : is_auto ? charset : option);
  if (raw.is_text && (is_auto || given->is_utf8())) return {};
  if ((given == nullptr || !given->is_utf16()) && !raw.is_text && looks_binary(raw.bytes))
    return {};
  if (given != nullptr) return {given, has_bom ? "bom" : is_auto ? "media-type" : "option"};

  std::string unknown_label;
  if (const Choice choice = declared(raw, registry, unknown_label); choice.encoding != nullptr) {
    return choice;
  }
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
    view_.bytes = transcoding_.emplace(view_.bytes, *choice.encoding, warnings_).text();
    view_.is_text = view_.bytes.find('\0') == std::string_view::npos;
    if (!view_.is_text) warnings_.clear();
  }
  if (!view_.is_text) return;
  encoding_ = transcoding_ ? choice.encoding->name : "utf-8";
  reason_ = transcoding_ ? choice.reason : view_.bytes.starts_with(utf8_bom) ? "bom" : "valid-utf8";
}

}  // namespace verbatim
