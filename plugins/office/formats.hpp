// The formats that are ZIP packages: how each is known, and what reads it.
#pragma once

#include <verbatim/plugin/content.hpp>

#include "package/office_kind.hpp"
#include "package/opc.hpp"

namespace verbatim::office {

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
  static constexpr std::string_view media_type =
      "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
  static void read(package::Parts& parts, plugin::Content& content);
};

}  // namespace verbatim::office
