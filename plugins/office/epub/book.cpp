#include "office/epub/book.hpp"

#include <unordered_map>
#include <unordered_set>

#include "markup/ascii.hpp"
#include "package/metadata.hpp"
#include "package/reference.hpp"

namespace verbatim::office::epub {
namespace {

using package::Element;
using package::Member;

constexpr package::Vocabulary names(
    "container:rootfile enc:CipherReference opf:package opf:metadata opf:dc-metadata opf:meta "
    "opf:manifest opf:item opf:spine opf:itemref dc:title dc:creator dc:contributor dc:subject "
    "dc:description dc:language dc:identifier dc:publisher dc:date dc:rights");

constexpr auto properties = std::to_array<package::Property>({
    {names["dc:title"], "title"},
    {names["dc:creator"], "author"},
    {names["dc:contributor"], "contributor"},
    {names["dc:subject"], "subject"},
    {names["dc:description"], "description"},
    {names["dc:language"], "language"},
    {names["dc:identifier"], "identifier"},
    {names["dc:publisher"], "publisher"},
    {names["dc:date"], "published"},
    {names["dc:rights"], "rights"},
});

// A book with obfuscated fonts lists only those.
std::unordered_set<const Member*> encrypted_members(package::Parts& parts) {
  std::unordered_set<const Member*> members;
  const Element list = parts.read_xml(parts.archive().find("META-INF/encryption.xml"), names);
  for (const Element node : list.descendants()) {
    if (node.name() != names["enc:CipherReference"]) continue;
    members.insert(package::find_target(parts.archive(), "", node.attribute("URI").value_or("")));
  }
  return members;
}

// In lower case, and without its parameters.
std::string media_type_of(Element item) {
  const std::string written = item.attribute("media-type").value_or("");
  return markup::to_lower(markup::collapse_space(written.substr(0, written.find(';'))));
}

bool is_html(std::string_view media_type) {
  return media_type.ends_with("html") || media_type.ends_with("html+xml") ||
         media_type == "text/x-oeb1-document";
}

// What kind of chapter an item is. Of an item and its fallbacks, the first of the best is read.
enum class Fitness { none, other_xml, shown };

class Manifest {
 public:
  explicit Manifest(Element root) : shows_svg_(root.attribute("version").value_or("3") >= "3") {
    for (const Element item : root.child(names["opf:manifest"]).children_named(names["opf:item"])) {
      items_.emplace(item.attribute("id").value_or(""), item);
    }
  }

  // The item with this id, or if that is no page, one that stands in for it.
  [[nodiscard]] Element page(std::optional<std::string> id) const {
    constexpr int longest_chain = 32;
    Element best;
    for (int left = longest_chain; left > 0 && id && items_.contains(*id); --left) {
      const Element item = items_.at(*id);
      if (!best || fitness_of(item) > fitness_of(best)) best = item;
      if (fitness_of(best) == Fitness::shown) break;
      id = item.attribute("fallback");
    }
    return best;
  }

 private:
  [[nodiscard]] Fitness fitness_of(Element item) const {
    const std::string type = media_type_of(item);
    if (is_html(type) || (shows_svg_ && type == "image/svg+xml")) return Fitness::shown;
    return type.ends_with("xml") ? Fitness::other_xml : Fitness::none;
  }

  bool shows_svg_;  // As a chapter, which is new in EPUB 3.
  std::unordered_map<std::string, Element> items_;
};

// A container may list other renditions too, such as a PDF file.
Element package_entry(Element container) {
  const std::vector<Element> entries = container.descendants_named(names["container:rootfile"]);
  const auto found = std::ranges::find(entries, "application/oebps-package+xml", media_type_of);
  if (found != entries.end()) return *found;
  return entries.empty() ? Element() : entries.front();
}

}  // namespace

Book::Book(package::Parts& parts) : parts_(parts) {
  const package::Archive& archive = parts.archive();
  const Element first =
      package_entry(parts.read_xml(archive.find("META-INF/container.xml"), names));
  member_ = package::find_target(archive, "", first.attribute("full-path").value_or(""));
  root_ = parts.read_xml(member_, names);
  if (root_.name() != names["opf:package"]) {
    throw plugin::Decline("malformed", "its META-INF/container.xml leads to no package document");
  }
}

void Book::push_metadata(plugin::Items& items) const {
  const Element metadata = root_.child(names["opf:metadata"]);
  package::push_metadata(metadata.child(names["opf:dc-metadata"]), properties, items);
  package::push_metadata(metadata, properties, items);
  for (const Element meta : metadata.children_named(names["opf:meta"])) {
    if (meta.attribute("property") != "dcterms:modified") continue;
    items.push({"metadata", meta.span()},
               {{"name", "modified"}, {"value", markup::collapse_space(meta.text())}});
  }
}

std::vector<Chapter> Book::chapters(plugin::Output& output) const {
  const Manifest manifest(root_);
  const std::unordered_set<const Member*> encrypted = encrypted_members(parts_);
  std::unordered_set<const Member*> listed;
  std::vector<Chapter> chapters;
  const std::vector<Element> spine =
      root_.child(names["opf:spine"]).children_named(names["opf:itemref"]);
  if (spine.empty()) output.warn("missing-part", "the book lists no chapters", root_.span());
  for (const Element entry : spine) {
    const Element item = manifest.page(entry.attribute("idref"));
    const std::string path = item.attribute("href").value_or("");
    const Member* member = package::find_target(parts_.archive(), member_->name, path);
    if (member == nullptr) {
      const std::string name = item ? path : entry.attribute("idref").value_or("");
      output.warn("missing-part", "the chapter " + name + " is not in the package", entry.span());
    } else if (encrypted.contains(member)) {
      throw plugin::Decline("encrypted", "its text is locked by DRM");
    } else if (listed.insert(member).second) {
      const std::string kinds = ' ' + item.attribute("properties").value_or("") + ' ';
      chapters.push_back(
          {member, kinds.find(" nav ") != std::string::npos, is_html(media_type_of(item))});
    }
  }
  return chapters;
}

}  // namespace verbatim::office::epub
