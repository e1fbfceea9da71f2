#include "package/office_kind.hpp"

#include <algorithm>
#include <array>

#include "package/listing.hpp"

namespace verbatim::package {
namespace {

using plugin::Verdict;

struct Signs {
  std::string_view title;
  std::string_view folder;
  std::array<std::string_view, 6> extensions;  // The usual one first.
  std::string_view in_media_type;
  std::string_view legacy_stream;
};

// In the order of OfficeKind.
constexpr auto kinds = std::to_array<Signs>({
    {"a Word document",
     "word/",
     {".docx", ".docm", ".dotx", ".dotm"},
     "wordprocessingml",
     "WordDocument"},
    {"an Excel workbook",
     "xl/",
     {".xlsx", ".xlsm", ".xltx", ".xltm", ".xlsb"},
     "spreadsheetml",
     "Workbook"},
    {"a PowerPoint presentation",
     "ppt/",
     {".pptx", ".pptm", ".potx", ".potm", ".ppsx", ".ppsm"},
     "presentationml",
     "PowerPoint Document"},
});

// The kind that the source's name or media type says, or null.
const Signs* named_kind(const plugin::Source& source) {
  const std::string extension = source.extension();
  for (const Signs& signs : kinds) {
    if (source.media_type.find(signs.in_media_type) != std::string_view::npos ||
        (!extension.empty() && std::ranges::count(signs.extensions, extension) != 0)) {
      return &signs;
    }
  }
  return nullptr;
}

bool has_stream(std::string_view bytes, std::string_view name) {
  return starts_as_compound_file(bytes) && std::ranges::count(list_compound_file(bytes), name) != 0;
}

bool has_password(std::string_view bytes) { return has_stream(bytes, "EncryptedPackage"); }

// The kind whose folder a package has, or else the one that it is named as. Null if it is none.
const Signs* packaged_kind(const std::vector<ZipEntry>& members, const Signs* named) {
  const auto has = [&](std::string_view start) {
    return std::ranges::any_of(members, [&](const ZipEntry& member) {
      return folded_name(member.name).starts_with(start);
    });
  };
  if (!has("[content_types].xml") && !has("_rels/.rels")) return nullptr;
  for (const Signs& signs : kinds) {
    if (has(signs.folder)) return &signs;
  }
  return named;
}

}  // namespace

Verdict detect_office(const plugin::Source& source, OfficeKind kind) {
  const Signs& signs = kinds[static_cast<std::size_t>(kind)];
  const Signs* const named = named_kind(source);

  if (has_password(source.bytes)) {
    const bool is_ours = named != nullptr ? named == &signs : kind == OfficeKind::word;
    return is_ours ? Verdict::claim() : Verdict::pass("it has a password, and another kind's name");
  }
  if (has_stream(source.bytes, signs.legacy_stream)) {
    return Verdict::near_miss("it is " + std::string(signs.title) +
                              " in the legacy binary format; convert it to " +
                              std::string(signs.extensions.front()));
  }
  return detect_zip(source, signs.title, named == &signs,
                    [&](const auto& members) { return packaged_kind(members, named) == &signs; });
}

std::string_view unencrypted_package(const plugin::Source& source) {
  if (has_password(source.bytes)) throw needs_password();
  return source.bytes;
}

plugin::Decline needs_password() {
  return {"encrypted", "it needs a password; save a copy without one"};
}

}  // namespace verbatim::package
