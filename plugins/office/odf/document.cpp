#include "office/odf/document.hpp"

#include "office/formats.hpp"
#include "office/odf/names.hpp"
#include "package/metadata.hpp"

namespace verbatim::office {
namespace odf {
namespace {

constexpr auto metadata_properties = std::to_array<package::Property>({
    {names["dc:title"], "title"},
    {names["meta:initial-creator"], "author"},
    {names["dc:subject"], "subject"},
    {names["dc:description"], "description"},
    {names["dc:language"], "language"},
    {names["meta:creation-date"], "created"},
    {names["dc:date"], "modified"},
    {names["meta:keyword"], "keywords"},
    {names["dc:creator"], "lastModifiedBy"},
    {names["meta:editing-cycles"], "revision"},
});

Element read_member(package::Parts& parts, std::string_view name) {
  return parts.read_xml(parts.archive().find(name), names);
}

// The same, and warns if the manifest lists it but it is not there.
Element read_listed(package::Parts& parts, Element manifest, const std::string& name) {
  const Element root = read_member(parts, name);
  if (root) return root;
  for (const Element entry : manifest.children_named(names["manifest:file-entry"])) {
    if (entry.attribute("manifest:full-path") != name) continue;
    parts.warn_of_missing("the part " + name + " is not in the package", entry.span());
  }
  return {};
}

// Declines a document that needs a password.
Element read_manifest(package::Parts& parts) {
  const Element manifest = read_member(parts, "META-INF/manifest.xml");
  if (manifest.descendant(names["manifest:encryption-data"])) throw package::needs_password();
  return manifest;
}

}  // namespace

Element Document::take_master_page(const std::string& name) {
  return std::exchange(master_pages[name], {});
}

std::vector<RunningText> running_texts_of(Element master_page) {
  std::vector<RunningText> texts;
  for (const Element story : master_page.children()) {
    if (story.flag("style:display") == false) continue;
    switch (story.name()) {
      case names["style:header"]:
      case names["style:header-left"]:
      case names["style:header-first"]:
        texts.push_back({story, "header"});
        break;
      case names["style:footer"]:
      case names["style:footer-left"]:
      case names["style:footer-first"]:
        texts.push_back({story, "footer"});
        break;
      default:
        break;
    }
  }
  return texts;
}

std::string author_of(Element comment) { return comment.child(names["dc:creator"]).text(); }

}  // namespace odf

void OpenDocument::metadata(package::Parts& parts, plugin::Items& items) {
  const Element root = odf::read_listed(parts, odf::read_manifest(parts), "meta.xml");
  package::push_metadata(root.child(odf::names["office:meta"]), odf::metadata_properties, items);
}

// It goes by the body, since a file that was packed again may not show its kind from outside.
void OpenDocument::read(package::Parts& parts, plugin::Content& content) {
  using namespace odf;
  const Element manifest = read_manifest(parts);
  Flow flow(parts, content);
  Document document{
      flow, read_member(parts, "content.xml"), read_listed(parts, manifest, "styles.xml"), {}};
  for (const Element page : document.styles.child(names["office:master-styles"])
                                .children_named(names["style:master-page"])) {
    document.master_pages.emplace(page.attribute("style:name").value_or(""), page);
  }
  for (const Element body : document.content.child(names["office:body"]).children()) {
    switch (body.name()) {
      case names["office:text"]:
        return write_text_document(document, body);
      case names["office:spreadsheet"]:
        return write_spreadsheet(document, body);
      case names["office:presentation"]:
      case names["office:drawing"]:
        return write_presentation(document, body);
      default:
        break;
    }
  }
  throw plugin::Decline("malformed", "it has no content.xml with the body of an OpenDocument");
}

}  // namespace verbatim::office
