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
  std::array<std::string_view, 2> legacy_streams;  // Excel 95 has the second.
};

// In the order of OfficeKind.
constexpr auto kinds = std::to_array<Signs>({
    {"a Word document",
     "word/",
     {".docx", ".docm", ".dotx", ".dotm"},
     "wordprocessingml",
     {"WordDocument"}},
    {"an Excel workbook",
     "xl/",
     {".xlsx", ".xlsm", ".xltx", ".xltm", ".xlsb"},
     "spreadsheetml",
     {"Workbook", "Book"}},
    {"a PowerPoint presentation",
     "ppt/",
     {".pptx", ".pptm", ".potx", ".potm", ".ppsx", ".ppsm"},
     "presentationml",
     {"PowerPoint Document"}},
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

bool has_password(std::string_view bytes) { return has_stream(bytes, "EncryptedPackage"); }

// The kind whose folder a package has, or else the one that it is named as. Null if it is none.
const Signs* packaged_kind(const std::vector<ZipEntry>& members, const Signs* named) {
  const auto has = [&](std::string_view start) {
    return std::ranges::any_of(members,
                               [&](const ZipEntry& member) { return member.is_under(start); });
  };
  if (!has("[content_types].xml") && !has("_rels/.rels")) return nullptr;
  for (const Signs& signs : kinds) {
    if (has(signs.folder)) return &signs;
  }
  return named;
}

// A file may hold the streams of two kinds, and then goes to the first. Null if it is none.
const Signs* legacy_kind(std::string_view bytes) {
  for (const Signs& signs : kinds) {
    for (const std::string_view name : signs.legacy_streams) {
      if (!name.empty() && has_stream(bytes, name)) return &signs;
    }
  }
  return nullptr;
}

bool has_binary_workbook(const std::vector<ZipEntry>& members) {
  return std::ranges::any_of(
      members, [](const ZipEntry& member) { return member.is_named("xl/workbook.bin"); });
}

}  // namespace

Verdict detect_office(const plugin::Source& source, OfficeKind kind) {
  const Signs& signs = kinds[static_cast<std::size_t>(kind)];
  const Signs* const named = named_kind(source);

  if (has_password(source.bytes)) {
    const bool is_ours = named != nullptr ? named == &signs : kind == OfficeKind::word;
    return is_ours ? Verdict::claim() : Verdict::pass("it has a password, and another kind's name");
  }
  if (starts_as_compound_file(source.bytes)) return Verdict::pass("it is not a ZIP file");
  return detect_zip(source, signs.title, named == &signs, [&](const auto& members) {
    return packaged_kind(members, named) == &signs && !has_binary_workbook(members);
  });
}

Verdict detect_binary_workbook(const plugin::Source& source) {
  return detect_zip(source, "a binary workbook", /*is_named_so=*/false, &has_binary_workbook);
}

Verdict detect_legacy_office(const plugin::Source& source, OfficeKind kind) {
  const Signs& signs = kinds[static_cast<std::size_t>(kind)];
  if (!starts_as_compound_file(source.bytes)) return Verdict::pass("it is not a compound file");
  if (legacy_kind(source.bytes) == &signs) return Verdict::claim();
  return Verdict::pass("it is a compound file without " + std::string(signs.title));
}

// Acrobat keeps a PDF in "CONTENTS", but other programs use that name too.
Verdict detect_ole_wrapper(const plugin::Source& source) {
  if (!starts_as_compound_file(source.bytes)) return Verdict::pass("it is not a compound file");
  const auto wraps = [&](std::string_view name) {
    return name == "Package" || name == "package" || name == "package_stream" ||
           name == "\1Ole10Native" ||
           (name == "CONTENTS" && source.bytes.find("%PDF-") != std::string_view::npos);
  };
  return std::ranges::any_of(list_compound_file(source.bytes), wraps) &&
                 legacy_kind(source.bytes) == nullptr
             ? Verdict::claim()
             : Verdict::pass("it is a compound file that wraps no other file");
}

std::string_view unencrypted_package(const plugin::Source& source) {
  if (has_password(source.bytes)) throw needs_password();
  return source.bytes;
}

plugin::Decline needs_password() {
  return {"encrypted", "it needs a password; save a copy without one"};
}

}  // namespace verbatim::package
