#include "package/typed_package.hpp"

#include <algorithm>
#include <array>

#include "package/listing.hpp"

namespace verbatim::package {
namespace {

using plugin::Verdict;

struct Signs {
  std::string_view title;
  std::string_view media_type;
  std::array<std::string_view, 2> extensions;
};

// In the order of TypedKind.
constexpr auto kinds = std::to_array<Signs>({
    {"an OpenDocument text", media_type_of(TypedKind::text), {".odt", ".ott"}},
    {"an OpenDocument spreadsheet", media_type_of(TypedKind::spreadsheet), {".ods", ".ots"}},
    {"an OpenDocument presentation", media_type_of(TypedKind::presentation), {".odp", ".otp"}},
    {"an EPUB book", media_type_of(TypedKind::book), {".epub", ".epub3"}},
});

const Signs& signs_of(TypedKind kind) { return kinds[static_cast<std::size_t>(kind)]; }

const Signs* kind_of_type(std::string_view media_type) {
  const auto found = std::ranges::find_if(
      kinds, [&](const Signs& signs) { return media_type.starts_with(signs.media_type); });
  return found != kinds.end() ? &*found : nullptr;
}

const Signs* named_kind(const plugin::Source& source) {
  const std::string extension = source.extension();
  for (const Signs& signs : kinds) {
    if (std::ranges::count(signs.extensions, extension) != 0) return &signs;
  }
  return kind_of_type(source.media_type);
}

const Signs* packaged_kind(std::string_view bytes, const std::vector<ZipEntry>& members,
                           const Signs* named) {
  const auto find = [&](std::string_view name) {
    return std::ranges::find_if(members,
                                [&](const ZipEntry& member) { return member.is_named(name); });
  };
  const auto has = [&](std::string_view name) { return find(name) != members.end(); };
  // The standards have this member stored without compression.
  const auto span = has("mimetype") ? packed_span(bytes, *find("mimetype")) : std::nullopt;
  const std::string_view stated = span ? bytes.substr(span->start, span->end - span->start) : "";
  if (stated.starts_with("application/")) return kind_of_type(stated);
  if (has("meta-inf/container.xml")) return &signs_of(TypedKind::book);
  if (!has("content.xml") || !has("meta-inf/manifest.xml")) return nullptr;
  return named != nullptr && named != &signs_of(TypedKind::book) ? named
                                                                 : &signs_of(TypedKind::text);
}

}  // namespace

Verdict detect_typed(const plugin::Source& source, TypedKind kind) {
  const Signs& signs = signs_of(kind);
  const Signs* const named = named_kind(source);
  return detect_zip(source, signs.title, named == &signs, [&](const auto& members) {
    return packaged_kind(source.bytes, members, named) == &signs;
  });
}

}  // namespace verbatim::package
