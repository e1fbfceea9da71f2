#include "document/appearance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "archive/header.hpp"
#include "archive/mailbox.hpp"

namespace verbatim {
namespace {

using namespace std::string_view_literals;

struct Kind {
  std::string_view mark;
  std::size_t offset;  // Of the mark.
  std::string_view name;
  std::string_view advice;
};

constexpr std::string_view needs_ocr = "any text in it needs OCR, which Verbatim does not do";
constexpr std::string_view needs_unpacking = "unpack it first";
constexpr std::string_view holds_files = "`ingest --unpack` stores the files in it";
constexpr std::string_view has_no_text = "it has no text to read";

constexpr auto binary_kinds = std::to_array<Kind>({
    {"%PDF-", 0, "a PDF file", "the pdf adapter does not take it"},
    {"PK\x03\x04", 0, "a ZIP file",
     "it is no document that a loaded adapter reads; `ingest --unpack` stores the files in it"},
    {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", 0, "a legacy Office file (.doc, .xls, .ppt or .msg)",
     "save it in a newer format, such as .docx, without a password"},
    {"\x89PNG\r\n", 0, "a PNG image", needs_ocr},
    {"\xFF\xD8\xFF", 0, "a JPEG image", needs_ocr},
    {"GIF87a", 0, "a GIF image", needs_ocr},
    {"GIF89a", 0, "a GIF image", needs_ocr},
    {"II*\0"sv, 0, "a TIFF image", needs_ocr},
    {"MM\0*"sv, 0, "a TIFF image", needs_ocr},
    {"WEBPVP8", 8, "a WebP image", needs_ocr},
    {"ustar\0"sv, 257, "a tar archive", holds_files},
    {"ustar  \0"sv, 257, "a tar archive", holds_files},
    {"7z\xBC\xAF\x27\x1C", 0, "a 7z archive", needs_unpacking},
    {"Rar!\x1A\x07", 0, "a RAR archive", needs_unpacking},
    {"\xFD\x37zXZ", 0, "an xz file", needs_unpacking},
    {"1AY&SY", 4, "a bzip2 file", needs_unpacking},
    {"SQLite format 3\0"sv, 0, "a SQLite database", "export what it holds first"},
    {"\177ELF", 0, "a compiled program", has_no_text},
    {"wOFF\0"sv, 0, "a font", has_no_text},
    {"wOF2\0"sv, 0, "a font", has_no_text},
});

constexpr auto textual_kinds = std::to_array<Kind>({
    {"WARC/1.", 0, "a web archive", "`ingest --unpack` stores its pages"},
    {"{\\rtf", 0, "an RTF document", "save it in another format, such as .docx"},
});

// An adapter that a build may lack, and the signs of its sources in lower case.
struct Gated {
  std::string_view plugin;
  std::string_view gate;
  std::string_view name;
  std::array<std::string_view, 2> starts;
  std::array<std::string_view, 2> extensions;
};

constexpr auto gated_adapters = std::to_array<Gated>({
    {"pdf", "VERBATIM_WITH_PDF", "a PDF file", {"%pdf-"}, {}},
    {"docx", "VERBATIM_WITH_OFFICE", "a ZIP file, as office documents are", {"pk\x03\x04"}, {}},
    {"mail", "VERBATIM_WITH_MAIL", "mail", {"mime-version:"}, {".eml", ".mhtml"}},
    {"html", "VERBATIM_WITH_HTML", "HTML", {"<!doctype html", "<html"}, {".html", ".htm"}},
    {"markdown", "VERBATIM_WITH_MARKDOWN", "Markdown", {}, {".md", ".markdown"}},
});

const Kind* find_kind(std::span<const Kind> kinds, std::string_view bytes) {
  const auto found = std::find_if(kinds.begin(), kinds.end(), [&](const Kind& kind) {
    return bytes.size() > kind.offset && bytes.substr(kind.offset).starts_with(kind.mark);
  });
  return found == kinds.end() ? nullptr : &*found;
}

bool has_signs_of(const Gated& adapter, const SourceView& source) {
  const std::size_t first = source.bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  const std::string start =
      ascii_lower_case(source.bytes.substr(std::min(first, source.bytes.size()), 16));
  const std::string name = ascii_lower_case(source.is_text ? source.name : "");
  return std::any_of(adapter.starts.begin(), adapter.starts.end(),
                     [&](auto sign) { return !sign.empty() && start.starts_with(sign); }) ||
         std::any_of(adapter.extensions.begin(), adapter.extensions.end(),
                     [&](auto sign) { return !sign.empty() && name.ends_with(sign); });
}

std::optional<std::string> how_to_load(const Gated& adapter, const Registry& registry) {
  for (const PluginInfo& plugin : registry.plugins()) {
    if (plugin.id == adapter.plugin) return std::nullopt;
  }
  const std::vector<std::string>& left_out = registry.left_out();
  return std::count(left_out.begin(), left_out.end(), adapter.plugin) != 0
             ? fmt::format("--plugins leaves out {}", adapter.plugin)
             : fmt::format("build Verbatim with -D{}=ON", adapter.gate);
}

}  // namespace

bool has_binary_signature(std::string_view bytes) {
  return find_kind(binary_kinds, bytes) != nullptr;
}

std::optional<std::string> describe_appearance(const SourceView& source, const Registry& registry) {
  for (const Gated& adapter : gated_adapters) {
    if (!has_signs_of(adapter, source)) continue;
    if (const std::optional<std::string> advice = how_to_load(adapter, registry)) {
      return fmt::format("it looks like {}, and the adapter for that is not loaded: {}",
                         adapter.name, *advice);
    }
  }
  if (starts_as_mailbox(source.bytes)) {
    return "it looks like a mailbox; `ingest --unpack` stores its messages";
  }
  const Kind* kind = find_kind(binary_kinds, source.bytes);
  if (kind == nullptr) kind = find_kind(textual_kinds, source.bytes);
  if (kind == nullptr) return std::nullopt;
  return fmt::format("it looks like {}; {}", kind->name, kind->advice);
}

}  // namespace verbatim
