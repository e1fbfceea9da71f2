// The formats that are ZIP packages: how each is known, and what reads it.
#pragma once

#include <verbatim/plugin/content.hpp>

#include "package/office_kind.hpp"
#include "package/opc.hpp"
#include "package/typed_package.hpp"

namespace verbatim::office {

// As in plugin::Identity.
struct Label {
  std::string_view id;
  std::string_view text_profile;
  std::string_view representation_type;
};

// What the three Office Open XML formats have in common.
template <package::OfficeKind Kind>
struct Ooxml {
  static constexpr bool has_pages = Kind == package::OfficeKind::powerpoint;
  static constexpr auto metadata = &package::answer_core_properties;
  static plugin::Verdict detect(const plugin::Source& source) {
    return package::detect_office(source, Kind);
  }
};

struct Docx : Ooxml<package::OfficeKind::word> {
  static constexpr Label label{"docx", "docx/2", "docx-package"};
  static constexpr std::string_view media_type =
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
  static void read(package::Parts& parts, plugin::Content& content);
};

struct Xlsx : Ooxml<package::OfficeKind::excel> {
  static constexpr Label label{"xlsx", "xlsx/2", "xlsx-package"};
  static constexpr std::string_view media_type =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  static void read(package::Parts& parts, plugin::Content& content);
};

struct Pptx : Ooxml<package::OfficeKind::powerpoint> {
  static constexpr Label label{"pptx", "pptx/2", "pptx-package"};
  static constexpr std::string_view media_type =
      "application/vnd.openxmlformats-officedocument.presentationml.presentation";
  static void read(package::Parts& parts, plugin::Content& content);
};

template <package::TypedKind Kind>
struct Typed {
  static constexpr bool has_pages = Kind == package::TypedKind::presentation;
  static constexpr std::string_view media_type = package::media_type_of(Kind);
  static plugin::Verdict detect(const plugin::Source& source) {
    return package::detect_typed(source, Kind);
  }
};

struct OpenDocument {
  static void metadata(package::Parts& parts, plugin::Items& items);
  static void read(package::Parts& parts, plugin::Content& content);
};

struct Odt : OpenDocument, Typed<package::TypedKind::text> {
  static constexpr Label label{"odt", "odt/2", "odt-package"};
};

struct Ods : OpenDocument, Typed<package::TypedKind::spreadsheet> {
  static constexpr Label label{"ods", "ods/2", "ods-package"};
};

struct Odp : OpenDocument, Typed<package::TypedKind::presentation> {
  static constexpr Label label{"odp", "odp/2", "odp-package"};
};

// Its chapters are HTML, whose rules make their own breaks and blocks, and so need no Content.
struct Epub : Typed<package::TypedKind::book> {
  static constexpr Label label{"epub", "epub/2", "epub-package"};
  static void metadata(package::Parts& parts, plugin::Items& items);
  static void text(package::Parts& parts, plugin::Runs& runs);
};

}  // namespace verbatim::office
