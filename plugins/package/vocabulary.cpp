#include "package/vocabulary.hpp"

#include <span>

namespace verbatim::package {
namespace {

struct Namespace {
  std::string_view prefix;
  std::string_view rest;  // Of its name, after what its family shares.
};

constexpr auto transitional = std::to_array<Namespace>({
    {"a", "drawingml/2006/main"},
    {"c", "drawingml/2006/chart"},
    {"cdr", "drawingml/2006/chartDrawing"},
    {"cp", "package/2006/metadata/core-properties"},
    {"dgm", "drawingml/2006/diagram"},
    {"m", "officeDocument/2006/math"},
    {"mc", "markup-compatibility/2006"},
    {"p", "presentationml/2006/main"},
    {"pic", "drawingml/2006/picture"},
    {"r", "officeDocument/2006/relationships"},
    {"rel", "package/2006/relationships"},
    {"types", "package/2006/content-types"},
    {"w", "wordprocessingml/2006/main"},
    {"wp", "drawingml/2006/wordprocessingDrawing"},
    {"x", "spreadsheetml/2006/main"},
    {"xdr", "drawingml/2006/spreadsheetDrawing"},
});

constexpr auto strict = std::to_array<Namespace>({
    {"a", "drawingml/main"},
    {"c", "drawingml/chart"},
    {"cdr", "drawingml/chartDrawing"},
    {"dgm", "drawingml/diagram"},
    {"m", "officeDocument/math"},
    {"p", "presentationml/main"},
    {"pic", "drawingml/picture"},
    {"r", "officeDocument/relationships"},
    {"w", "wordprocessingml/main"},
    {"wp", "drawingml/wordprocessingDrawing"},
    {"x", "spreadsheetml/main"},
    {"xdr", "drawingml/spreadsheetDrawing"},
});

constexpr auto microsoft = std::to_array<Namespace>({
    {"a14", "drawing/2010/main"},
    {"c15", "drawing/2012/chart"},
    {"cx", "drawing/2014/chartex"},
    {"cx", "drawing/2015/9/8/chartex"},
    {"cx", "drawing/2015/10/21/chartex"},
    {"cx", "drawing/2016/5/9/chartex"},
    {"cx", "drawing/2016/5/10/chartex"},
    {"cx", "drawing/2016/5/11/chartex"},
    {"cx", "drawing/2016/5/12/chartex"},
    {"cx", "drawing/2016/5/13/chartex"},
    {"cx", "drawing/2016/5/14/chartex"},
    {"p188", "powerpoint/2018/8/main"},
    // A slicer has no text, but its fallback is a notice that only older programs show.
    {"sle", "drawing/2010/slicer"},
    {"sle", "drawing/2012/slicer"},
    {"sle", "drawing/2012/timeslicer"},
    {"tc", "spreadsheetml/2018/threadedcomments"},
    {"w14", "word/2010/wordml"},
    {"wpc", "word/2010/wordprocessingCanvas"},
    {"wpg", "word/2010/wordprocessingGroup"},
    {"wps", "word/2010/wordprocessingShape"},
});

constexpr auto open_document = std::to_array<Namespace>({
    {"anim", "animation:1.0"},
    {"chart", "chart:1.0"},
    {"draw", "drawing:1.0"},
    {"fo", "xsl-fo-compatible:1.0"},
    {"manifest", "manifest:1.0"},
    {"meta", "meta:1.0"},
    {"number", "datastyle:1.0"},
    {"office", "office:1.0"},
    {"presentation", "presentation:1.0"},
    {"style", "style:1.0"},
    {"svg", "svg-compatible:1.0"},
    {"table", "table:1.0"},
    {"text", "text:1.0"},
});

constexpr auto others = std::to_array<Namespace>({
    {"", ""},
    {"calcext", "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"},
    {"container", "urn:oasis:names:tc:opendocument:xmlns:container"},
    {"dc", "http://purl.org/dc/elements/1.1/"},
    {"dcterms", "http://purl.org/dc/terms/"},
    {"drawooo", "http://openoffice.org/2010/draw"},
    {"enc", "http://www.w3.org/2001/04/xmlenc#"},
    {"loext", "urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"},
    {"math", "http://www.w3.org/1998/Math/MathML"},
    {"o", "urn:schemas-microsoft-com:office:office"},
    {"officeooo", "http://openoffice.org/2009/office"},
    {"opf", "http://www.idpf.org/2007/opf"},
    {"opf", "http://openebook.org/namespaces/oeb-package/1.0/"},
    {"v", "urn:schemas-microsoft-com:vml"},
    {"xlink", "http://www.w3.org/1999/xlink"},
    {"xml", "http://www.w3.org/XML/1998/namespace"},
});

struct Family {
  std::string_view start;
  std::span<const Namespace> namespaces;
};

constexpr std::string_view of_office = "http://schemas.microsoft.com/office/";

constexpr auto families = std::to_array<Family>({
    {"http://schemas.openxmlformats.org/", transitional},
    {"http://purl.oclc.org/ooxml/", strict},
    {of_office, microsoft},
    {"urn:oasis:names:tc:opendocument:xmlns:", open_document},
    {"", others},
});

}  // namespace

std::string_view usual_prefix(std::string_view namespace_name) {
  for (const auto& [start, namespaces] : families) {
    if (!namespace_name.starts_with(start)) continue;
    for (const auto& [prefix, rest] : namespaces) {
      if (namespace_name.substr(start.size()) == rest) return prefix;
    }
  }
  return namespace_name.starts_with(of_office) ? unread_office_namespace : unknown_namespace;
}

}  // namespace verbatim::package
