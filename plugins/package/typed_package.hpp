// OpenDocument and EPUB: ZIP files that state their media type in the member `mimetype`.
#pragma once

#include <array>
#include <verbatim/plugin/declaration.hpp>

namespace verbatim::package {

enum class TypedKind { text, spreadsheet, presentation, book };

// That of a template starts with it.
constexpr std::string_view media_type_of(TypedKind kind) {
  constexpr std::array types{
      "application/vnd.oasis.opendocument.text", "application/vnd.oasis.opendocument.spreadsheet",
      "application/vnd.oasis.opendocument.presentation", "application/epub+zip"};
  return types[static_cast<std::size_t>(kind)];
}

// If `mimetype` is compressed or missing, an OpenDocument goes by its own name, or else as text.
plugin::Verdict detect_typed(const plugin::Source& source, TypedKind kind);

}  // namespace verbatim::package
